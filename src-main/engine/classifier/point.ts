import type { Source } from '../least-squares/design.ts';
import type { Columns } from '../linear/columns.ts';
import { dot, largestIn, sumOf } from '../linear/kernels.ts';
import type { ClassifierLoss } from '../losses/description.ts';
import type { Penalty } from '../model.ts';
import { pick } from '../rows.ts';
import { type Scaled, ScaledTable } from '../table/scaling.ts';
import type { Task } from '../task.ts';
import type { Objective } from './objective.ts';

/** The error that Newton's method leaves in the weights, as a share of their size. */
export const TOLERANCE = 1e-9;

/** Huge weights cancel, or belong to a column that hardly varies, so they excuse no more error than large ones do. */
export const sizeOf = (weights: Float64Array): number => Math.min(Math.max(1, largestIn(weights)), 10);

/** A strong ridge makes every weight tiny, and they must still have six good digits. The intercepts have no factor. */
export function sixthDigitOf(weights: Float64Array, factors: Float64Array): number {
  let largest = 0;
  for (let j = 0; j < weights.length; j++)
    if (factors[j % factors.length] > 0) largest = Math.max(largest, Math.abs(weights[j]));
  return 1e-6 * largest || Infinity;
}

export interface Labelled extends Scaled, Source {
  loss: ClassifierLoss;
  /** +1 or −1 by class, and 0 for a row that is held out. */
  sides: Float64Array;
}

export interface Classes extends Labelled, Objective {
  /** The scaled columns, and then a column of ones, whose weight is the intercept. */
  design: Columns;
  loss: ClassifierLoss;
}

export function classesOf(labelled: Labelled): Classes {
  const design = labelled.scaled.withOnes(labelled.sides.length);
  return {
    ...labelled,
    design,
    factors: Float64Array.of(...labelled.scaling.penaltyFactors, 0),
    leastFactor: Math.min(1, ...labelled.scaling.penaltyFactors),
    rowCount: labelled.sides.length,
    curve(column, curvatures, product) {
      const values = design.dense[column];
      for (let i = 0; i < values.length; i++) product[i] = values[i] * curvatures[i];
      return dot(values, product);
    },
  };
}

/** The kept rows, described by other columns. */
export function* withColumns(
  { loss, sides, kept }: Labelled,
  columns: Float64Array[],
  standardise: boolean,
): Task<Labelled> {
  return { ...(yield* ScaledTable.of(columns, standardise)).whole, columns, loss, sides: pick(sides, kept) };
}

/** A weight for each column of the design, and what they give on each row. */
export interface Point {
  weights: Float64Array;
  scores: Float64Array;
  /** Of each row's loss by its score: −½ of the first derivative, which acts as a residual, and ½ of the second. */
  residuals: Float64Array;
  curvatures: Float64Array;
  totalCurvature: number;
}

/** It takes over the memory of a `spent` point. */
export function* pointAt(classes: Objective, weights: Float64Array, spent?: Point): Task<Point> {
  const { design, sides } = classes;
  const scores = spent?.scores.fill(0) ?? new Float64Array(sides.length);
  const support = weights.includes(0) ? supportOf(weights) : { columns: design.all, weights };
  yield* design.addTo(scores, support.columns, support.weights);
  return pointWith(classes, weights, scores, spent);
}

export function pointWith(
  { loss, sides }: Objective,
  weights: Float64Array,
  scores: Float64Array,
  spent?: Point,
): Point {
  const residuals = spent?.residuals ?? new Float64Array(sides.length);
  const curvatures = spent?.curvatures ?? new Float64Array(sides.length);
  const totalCurvature = loss.differentiate(scores, sides, residuals, curvatures);
  return { weights, scores, residuals, curvatures, totalCurvature };
}

/** The best intercept alone. */
export function nullWeights({ loss, sides, kept, factors }: Classes): Float64Array {
  return new Float64Array(factors.length).fill(loss.nullScore((1 + sumOf(sides) / kept.length) / 2), -1);
}

/** Of the first `count` columns, those whose weights are not zero, and those weights. */
export function supportOf(
  all: Float64Array,
  count = all.length,
): { columns: number[]; weights: Float64Array } {
  const columns: number[] = [];
  for (let j = 0; j < count; j++) if (all[j] !== 0) columns.push(j);
  return { columns, weights: pick(all, columns) };
}

/** The largest change in a weight. */
export function distance(from: Point, to: Point): number {
  return to.weights.reduce((most, weight, j) => Math.max(most, Math.abs(weight - from.weights[j])), 0);
}

export function penaltyOn({ factors }: Classes, weights: Float64Array, { lambda, l1Ratio }: Penalty): number {
  return weights.reduce((sum, weight, j) => {
    const size = Math.abs(weight) * factors[j];
    return sum + lambda * size * (l1Ratio + (1 - l1Ratio) * size);
  }, 0);
}
