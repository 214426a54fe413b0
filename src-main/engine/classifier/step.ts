import type { Solution } from '../least-squares/design.ts';
import { dot, indicesBelow, largestIn, zeros } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import type { Task } from '../task.ts';
import type { Curvature } from './curvature.ts';
import type { Guess, Position, Slope } from './position.ts';

/** The loss as seen from one position. The curvature may date from an earlier one. */
export interface Bowl {
  at: Position;
  slope: Slope;
  curvature: Curvature;
}

export interface Step extends Guess {
  solution: Solution;
  /** The largest weight, or 1. */
  size: number;
  /** The largest change in a weight, as a share of `size`. */
  move: number;
}

export interface Settled {
  bowl: Bowl;
  /** From `bowl` to the answer. */
  step: Step;
}

/** The lowest point of the bowl plus the penalty. */
export function* stepFrom(
  { at, slope, curvature }: Omit<Bowl, 'at'> & { at: Guess },
  penalty: Penalty,
): Task<Step> {
  const { centres, design, mean, solve } = curvature;
  const cross = yield* design.covariances.times(at.weights);
  for (let j = 0; j < cross.length; j++) cross[j] += (slope.pulls[j] - centres[j] * slope.offsetPull) / mean;
  const solution = yield* solve(
    { lambda: Math.min(penalty.lambda / mean, Number.MAX_VALUE), l1Ratio: penalty.l1Ratio },
    {
      cross,
      spread: slope.spread / mean,
      origin: { weights: at.weights, residuals: slope.residuals, scale: 1 / mean },
    },
  );
  const weights = zeros(cross.length);
  solution.columns.forEach((j, i) => (weights[j] = solution.weights[i]));
  const offset = at.offset + slope.offsetPull / mean + (dot(centres, at.weights) - dot(centres, weights));
  const size = Math.max(1, largestIn(weights));
  return { weights, offset, solution, size, move: distance(at, { weights, offset }) / size };
}

export function standingStill({ at: { weights, offset } }: Bowl): Step {
  const solution = { columns: indicesBelow(weights.length), weights, isLeastNorm: false, isDelicate: true };
  return { weights, offset, solution, size: Math.max(1, largestIn(weights)), move: 0 };
}

export function distance(from: Guess, to: Guess): number {
  let change = Math.abs(to.offset - from.offset);
  for (let j = 0; j < to.weights.length; j++)
    change = Math.max(change, Math.abs(to.weights[j] - from.weights[j]));
  return change;
}

/** Whether the slope that called for this step is no more than the rounding in it. */
export function* isLostInRounding(
  { at, slope, curvature }: Bowl,
  step: Step,
  penalty: Penalty,
): Task<boolean> {
  const change = step.weights.map((weight, j) => weight - at.weights[j]);
  const noise = 16 * Number.EPSILON * (slope.spread + curvature.mean * step.size);
  const { covariances, scaling } = curvature.design;
  const imbalance = yield* covariances.times(change);
  // A step that leaves every score as it is may still lower the penalty.
  const saving =
    penaltyOn(at.weights, scaling.costs, penalty) - penaltyOn(step.weights, scaling.costs, penalty);
  return (
    Math.abs(slope.offsetPull) < noise &&
    saving < noise * step.size * change.length &&
    imbalance.every((pull) => curvature.mean * Math.abs(pull) < noise)
  );
}

export function penaltyOn(weights: Float64Array, costs: Float64Array, { lambda, l1Ratio }: Penalty): number {
  return weights.reduce((sum, weight, j) => {
    const size = Math.abs(weight) * costs[j];
    return sum + lambda * size * (l1Ratio + (1 - l1Ratio) * size);
  }, 0);
}
