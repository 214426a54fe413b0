// The error of two weights is a bowl:   LEAST_ERROR + dᵀ·C·d,   where d = weights − optimum and C = [1 r; r 1].
import { createFitter } from '../fitter.ts';
import type { Fitter, Penalty, Rows } from '../model.ts';
import { objectiveOf } from '../study/objective.ts';
import type { Task } from '../task.ts';

/** Two weights, or a direction in their plane. */
export type Pair = [number, number];

export interface Bowl {
  /** The least-squares weights. */
  optimum: Pair;
  /** r, between the two features. Strictly between −1 and 1. */
  correlation: number;
}

/** A line of equal error: an ellipse about the optimum, with half-axes along the two diagonals. */
export interface Contour {
  error: number;
  /** Along (1, 1). */
  rising: number;
  /** Along (1, −1). */
  falling: number;
}

/** The noise that no weights can fit. */
export const LEAST_ERROR = 0.25;

/** Six rows whose features have mean 0, variance 1 and the bowl's correlation, and whose error is the bowl. */
function rowsOf({ optimum: [first, second], correlation }: Bowl): Rows {
  const together = Math.sqrt(1.5 * (1 + correlation));
  const opposed = Math.sqrt(1.5 * (1 - correlation));
  const mirrored = (...values: number[]): Float64Array =>
    Float64Array.from(values.flatMap((value) => [value, -value]));
  return {
    columns: [mirrored(together, opposed, 0), mirrored(together, -opposed, 0)],
    target: mirrored(together * (first + second), opposed * (first - second), Math.sqrt(3 * LEAST_ERROR)),
  };
}

export function fitterOf(bowl: Bowl): Task<Fitter> {
  return createFitter(rowsOf(bowl), { loss: 'squared', standardise: false });
}

export function* weightsAt(fitter: Fitter, penalty: Penalty): Task<Pair> {
  if (penalty.lambda === Infinity) return [0, 0];
  const { weights } = yield* fitter.fit(penalty);
  return [weights[0], weights[1]];
}

/** How hard the data pulls on each weight: the error's slope, downhill. */
export function pullAt({ optimum, correlation }: Bowl, weights: Pair): Pair {
  const [first, second] = [optimum[0] - weights[0], optimum[1] - weights[1]];
  return [2 * (first + correlation * second), 2 * (second + correlation * first)];
}

export function errorAt({ optimum, correlation }: Bowl, weights: Pair): number {
  const [first, second] = [optimum[0] - weights[0], optimum[1] - weights[1]];
  return LEAST_ERROR + first ** 2 + 2 * correlation * first * second + second ** 2;
}

export function contourAt({ correlation }: Bowl, error: number): Contour {
  const rise = Math.max(0, error - LEAST_ERROR);
  return { error, rising: Math.sqrt(rise / (1 + correlation)), falling: Math.sqrt(rise / (1 - correlation)) };
}

/** What λ multiplies, and what a budget limits. */
export function sizeOf(weights: number[], l1Ratio: number): number {
  return objectiveOf(0, weights, { lambda: 0, l1Ratio }).size;
}

/** λ × size. Weights of no size cost nothing, even at the infinite λ of an L2 budget of 0. */
export function priceOf(weights: number[], { lambda, l1Ratio }: Penalty): number {
  const size = sizeOf(weights, l1Ratio);
  return size === 0 ? 0 : lambda * size;
}

export function countZeros(weights: Pair): number {
  return weights.filter((weight) => weight === 0).length;
}

export function distance(from: Pair, to: Pair): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function along(from: Pair, direction: Pair, length: number): Pair {
  return [from[0] + length * direction[0], from[1] + length * direction[1]];
}
