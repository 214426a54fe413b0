import type { Boundary } from '#contract/boundary.ts';
import type { Point } from '#renderer/charts/points/edit-sets.ts';
import { axisOf, type Frame } from '#renderer/charts/points/frame.ts';
import { clipped } from '#contract/clipped.ts';
import { t } from '#contract/text.ts';

/** Its title stands where 0 would. */
function unitAxis(title: string): Frame['x'] {
  const axis = axisOf(title, [-1, 1]);
  return { ...axis, ticks: axis.ticks.filter(({ value }) => value !== 0) };
}

/** In the data's own units. */
export function planeFrameOf(source: Boundary['source']): Frame {
  if (source.kind === 'sampled') return { x: unitAxis('a'), y: unitAxis('b') };
  const { xName, xSpan, yName, ySpan, dates } = source;
  const title = (feature: string, name: string): string =>
    name === feature ? name : t('plane.axis', { feature, name: clipped(name, 24) });
  return {
    x: axisOf(title('a', xName), xSpan, dates?.includes('x')),
    y: axisOf(title('b', yName), ySpan, dates?.includes('y')),
  };
}

/** A place on [−1, 1], as its axis labels it. */
export const unmapped = ({ min, max }: Frame['x'], place: number): number =>
  (min + max) / 2 + (place * (max - min)) / 2;

/** The nearest place on [−1, 1] that has six decimals. */
export const withinPlane = (place: number): number =>
  Math.round(1e6 * Math.min(1, Math.max(-1, place))) / 1e6 + 0;

/** The square [−1, 1]² laid onto a rectangle of pixels. */
export class PlaneView {
  readonly width: number;
  readonly height: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  left(x: number): number {
    return ((1 + x) / 2) * this.width;
  }

  top(y: number): number {
    return ((1 - y) / 2) * this.height;
  }

  /** The point at these pixels, or the nearest one inside the square. */
  pointAt(left: number, top: number): Point {
    return { x: withinPlane((2 * left) / this.width - 1), y: withinPlane(1 - (2 * top) / this.height) };
  }
}
