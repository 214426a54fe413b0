import type { Request } from '#contract/calls.ts';
import type { CurveSubject } from '#contract/calls/curve.ts';
import type { Curve } from '#contract/curve.ts';
import { PENALTY_NAMES, penaltyOf, type PenaltyKind } from '#contract/dial.ts';
import type { PlotLine } from '#renderer/charts/points/drawing.ts';
import { shortFigure } from '#renderer/ui/format.ts';

export interface Comparison {
  request: Request<'curveTraces'>;
  /** One for each of the request's penalties. */
  lines: Omit<PlotLine, 'traces'>[];
}

const KINDS = Object.keys(PENALTY_NAMES) as PenaltyKind[];
const LOOK = { colour: 'comparison', weight: 'thin' } as const;

/** The other curves that the learner has asked to see beside the fit. */
export function comparisonOf(
  { comparison, dial, pinned }: Curve,
  subject: CurveSubject,
): Comparison | undefined {
  if (comparison === 'unpenalised') {
    return {
      request: { subject, penalties: [{ lambda: 0, l1Ratio: 0 }] },
      lines: [{ name: 'No penalty', ...LOOK }],
    };
  }
  if (comparison === 'penalties') {
    const others = KINDS.filter((kind) => kind !== dial.kind);
    return {
      request: { subject, penalties: others.map((kind) => penaltyOf({ ...dial, kind })) },
      lines: others.map((kind, i) => ({
        name: PENALTY_NAMES[kind],
        ...LOOK,
        stroke: i === 0 ? 'solid' : 'dashed',
      })),
    };
  }
  if (comparison === 'pinned' && pinned) {
    const { training, degree, standardise } = pinned;
    const edited = { training, validation: { x: [], y: [] } };
    const name = `Pinned: degree ${degree}, ${PENALTY_NAMES[pinned.dial.kind]}, λ = ${shortFigure(pinned.dial.lambda)}`;
    return {
      request: { subject: { ...subject, edited, degree, standardise }, penalties: [penaltyOf(pinned.dial)] },
      lines: [{ name, ...LOOK }],
    };
  }
  return undefined;
}
