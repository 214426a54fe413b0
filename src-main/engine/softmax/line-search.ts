import { stepLength } from '../classifier/step-length.ts';
import { addScaled } from '../linear/kernels.ts';
import type { Task } from '../task.ts';
import { largestChange, softmax } from './loss.ts';
import { Point, type Prices } from './point.ts';

/** Moving the scores by d changes the curvature by a factor of eᵈ at most, so a step this short needs no check. */
const SAFE_CHANGE = 0.3;
/** How steeply the objective may be rising again where the search ends, as a share of its first slope. */
const OVERSHOOT = 0.5;

/** Takes the whole step if the objective falls, but for `noise`. `change` is the most that a whole step moves a score. */
export function* searchLine(
  from: Point,
  to: Float64Array,
  prices: Prices,
  noise: number,
): Task<{ point: Point; share: number; change: number }> {
  const point = yield* Point.at(from.design, to.slice(), prices);
  const change = largestChange(from.design, from.scores, point.scores);
  if (change < SAFE_CHANGE) return { point, share: 1, change };
  if (point.objective(prices) <= from.objective(prices) * (1 + 1e-14) + noise)
    return { point, share: 1, change };
  const slopeAt = slopeAlong(from, point, prices);
  const share = yield* stepLength({
    slopeAt,
    cost: 20 * from.scores.length,
    steepest: -OVERSHOOT * slopeAt(0),
    shortest: 1e-9 / change,
  });
  const values = point.values.map((value, v) => from.values[v] + share * (value - from.values[v]));
  return { point: yield* Point.at(from.design, values, prices), share, change };
}

/** The objective's slope at a share of the way. The L1 norm is replaced by its chord, which has no corners. */
function slopeAlong(from: Point, to: Point, { l1, l2 }: Prices): (share: number) => number {
  let [linear, quadratic] = [0, 0];
  from.values.forEach((before, v) => {
    const [after, j] = [to.values[v], v % l1.length];
    linear += l1[j] * (Math.abs(after) - Math.abs(before)) + l2[j] * before * (after - before);
    quadratic += l2[j] * (after - before) ** 2;
  });
  const { kept, target } = from.design;
  const [n, { scores }] = [target.length, from];
  const move = to.scores.map((score, at) => score - scores[at]);
  const blend = scores.slice();
  return (share) => {
    blend.set(scores);
    addScaled(blend, move, share);
    const chances = softmax(blend, n);
    let total = 0;
    for (const row of kept)
      for (let at = row; at < move.length; at += n)
        total += chances[at] * (move[at] - move[target[row] * n + row]);
    return linear + share * quadratic + total / kept.length;
  };
}
