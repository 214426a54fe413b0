// The numbers that a lesson can quote and check. docs/writing-lessons.md says what each one means.
import type { LabName } from '../experiment.ts';

/** A count is written in full, a setting as it would be typed, and a share as a percentage. */
export type Notation = 'figure' | 'count' | 'setting' | 'share';

export const FIT_MEASURES = {
  seed: 'count',
  lambda: 'setting',
  trainingError: 'figure',
  validationError: 'figure',
  objective: 'figure',
  size: 'figure',
  price: 'figure',
  errorPlusSize: 'figure',
  weightCount: 'count',
  zeros: 'count',
  nonZeros: 'count',
  largestWeight: 'figure',
  weightSum: 'figure',
} as const;

export const STUDY_MEASURES = {
  trainingRows: 'count',
  intercept: 'figure',
  meanTarget: 'figure',
  bestError: 'figure',
  bestLambda: 'setting',
  errorOverBest: 'figure',
  winningLambda: 'setting',
  winningError: 'figure',
  scoreOverWinner: 'figure',
  winnerAtEdge: 'count',
  testError: 'figure',
  testsOpened: 'count',
  testsSpoilt: 'count',
} as const;

export const CURVE_MEASURES = {
  degree: 'count',
  pointsMoved: 'count',
  movedPoint: 'count',
  pointShift: 'figure',
  curveShift: 'figure',
  biasSquared: 'figure',
  variance: 'figure',
  noiseVariance: 'figure',
  expectedError: 'figure',
  expectedOverBest: 'figure',
} as const;

export const TABLE_MEASURES = { C: 'setting', accuracy: 'share' } as const;

export const GEOMETRY_MEASURES = { budget: 'setting' } as const;

export const CURES_MEASURES = {
  step: 'count',
  stepsTrained: 'count',
  bestStep: 'count',
  bestStepError: 'figure',
  stoppedEarly: 'count',
  stepsSinceChange: 'count',
  dropout: 'share',
  compared: 'count',
  freshError: 'figure',
} as const;

export const MEASURES = {
  ...FIT_MEASURES,
  ...STUDY_MEASURES,
  ...CURVE_MEASURES,
  ...TABLE_MEASURES,
  ...GEOMETRY_MEASURES,
  ...CURES_MEASURES,
} satisfies Record<string, Notation>;

export type MeasureName = keyof typeof MEASURES;

export const MEASURES_OF_LAB: Record<LabName, Partial<typeof MEASURES>> = {
  curve: { ...FIT_MEASURES, ...STUDY_MEASURES, ...CURVE_MEASURES },
  geometry: { ...FIT_MEASURES, ...GEOMETRY_MEASURES },
  table: { ...FIT_MEASURES, ...STUDY_MEASURES, ...TABLE_MEASURES },
  cures: { ...FIT_MEASURES, ...CURES_MEASURES },
};
