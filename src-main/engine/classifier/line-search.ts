import { addScaled, dot, largestIn, zeroVectors } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import type { Task } from '../task.ts';
import type { Objective } from './objective.ts';
import { type Point, pointAt } from './point.ts';
import { stepLength } from './step-length.ts';

/** Shares of the first slope: how steeply the objective may be rising again after a whole step, and after part of one. */
const [WHOLE_OVERSHOOT, OVERSHOOT] = [0.3, 0.05];

/** Goes from `from` towards `to` until the objective stops falling. The L1 norm is replaced by its chord, which lies above it and has no corners. */
export function* lineSearch(
  classes: Objective,
  { lambda, l1Ratio }: Penalty,
  from: Point,
  to: Point,
): Task<Point> {
  const { sides, loss, kept, factors } = classes;
  const move = to.scores.slice();
  addScaled(move, from.scores, -1);
  // Half the penalty's slope, at a share t of the way, is linear + t · quadratic.
  let [linear, quadratic] = [0, 0];
  for (let j = 0; j < to.weights.length; j++) {
    const before = from.weights[j] * factors[j];
    const after = to.weights[j] * factors[j];
    linear +=
      lambda *
      ((l1Ratio / 2) * (Math.abs(after) - Math.abs(before)) + (1 - l1Ratio) * before * (after - before));
    quadratic += lambda * (1 - l1Ratio) * (after - before) ** 2;
  }
  const slopeAt = (t: number, residuals: Float64Array): number =>
    linear + t * quadratic - dot(move, residuals) / kept.length;

  const steepness = -slopeAt(0, from.residuals);
  if (!(steepness > 0) || slopeAt(1, to.residuals) <= WHOLE_OVERSHOOT * steepness) return to;

  const [scores, residuals, curvatures] = zeroVectors(3, move.length);
  const share = yield* stepLength({
    slopeAt(t) {
      scores.set(from.scores);
      addScaled(scores, move, t);
      loss.differentiate(scores, sides, residuals, curvatures);
      return slopeAt(t, residuals);
    },
    cost: 25 * move.length,
    steepest: OVERSHOOT * steepness,
    shortest: 1e-14 / largestIn(move),
  });
  if (share === 1) return to;
  // Scores blended from the two ends would keep the rounding of any huge weights there, long after those have gone.
  const weights = from.weights.map((weight, j) => weight + share * (to.weights[j] - weight));
  return yield* pointAt(classes, weights);
}
