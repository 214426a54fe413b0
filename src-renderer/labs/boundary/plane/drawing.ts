import type { LabelledPoints } from '#contract/boundary.ts';
import type { Surface } from '#contract/calls/boundary.ts';
import type { Point } from '#renderer/charts/points/edit-sets.ts';
import type { Shading } from './field.ts';

/** Everything on the plane except the movable points. */
export interface PlaneDrawing {
  /** The classifier that the plane is about. */
  surface?: Surface;
  name: string;
  shading: Exclude<Shading, 'term'>;
  /** Another boundary, drawn more lightly. */
  compared?: { surface: Surface; name: string };
  /** The true boundary, where it is known. */
  truth?: Surface;
  /** A term whose values take the place of the shading, by its place among those of `degree`. */
  term?: { degree: number; place: number; name: string };
  /** Undefined while they are not shown. Each says whether it is a validation point. */
  misclassified?: (Point & { isHollow: boolean })[];
  heldOut?: Point[];
  test?: LabelledPoints;
}
