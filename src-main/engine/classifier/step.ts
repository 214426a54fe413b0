import type { Solution } from '../least-squares/design.ts';
import { addScaled, dot } from '../linear/kernels.ts';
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

/** The lowest point of the bowl plus the penalty. */
export function* stepFrom({ at, slope, curvature }: Bowl, penalty: Penalty): Task<Step> {
  const { centres, design, mean, solve } = curvature;
  const pulls = slope.pulls.slice();
  addScaled(pulls, centres, -slope.offsetPull);
  const cross = yield* design.covariances.times(at.weights);
  addScaled(cross, pulls, 1);
  const solution = yield* solve(penalty, {
    cross,
    spread: slope.spread,
    origin: { weights: at.weights, pulls },
  });
  const weights = new Float64Array(cross.length);
  solution.columns.forEach((j, i) => (weights[j] = solution.weights[i]));
  const offset = at.offset + slope.offsetPull / mean + (dot(centres, at.weights) - dot(centres, weights));

  let [change, size] = [Math.abs(offset - at.offset), 1];
  for (let j = 0; j < weights.length; j++) {
    change = Math.max(change, Math.abs(weights[j] - at.weights[j]));
    size = Math.max(size, Math.abs(weights[j]));
  }
  return { weights, offset, solution, size, move: change / size };
}

/** Whether the slope that called for this step is no more than the rounding in it. */
export function* isLostInRounding({ at, slope, curvature }: Bowl, step: Step): Task<boolean> {
  const change = step.weights.map((weight, j) => weight - at.weights[j]);
  const noise = 16 * Number.EPSILON * (slope.spread + curvature.mean * step.size);
  const imbalance = yield* curvature.design.covariances.times(change);
  return Math.abs(slope.offsetPull) < noise && imbalance.every((pull) => Math.abs(pull) < noise);
}
