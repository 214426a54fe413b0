// The SVM under a very weak penalty, or none.
//
// On separable classes the rows inside the margin are inside it by about λ, which float64 soon cannot see, and at
// λ = 0 any wide enough boundary is perfect. But those rows stop changing as λ falls. So find them at a stronger
// penalty, and solve for them alone at the weak one. At λ = 0 that gives the answer of least norm: the hard margin.
import type { Penalty } from '../model.ts';
import type { Task } from '../task.ts';
import type { Classes } from './curvature.ts';
import { hinge } from './losses.ts';
import { type Guess, positionOf } from './position.ts';
import { penaltyOn, type Settled, stepFrom } from './step.ts';

/** A penalty that costs less than this no longer changes which rows are inside the margin. */
const NEGLIGIBLE = 1e-9;

export const isFaintMargin = ({ loss, scaling }: Classes, { lambda }: Penalty): boolean =>
  loss === hinge && lambda * Math.min(1, ...scaling.costs) ** 2 < NEGLIGIBLE;

/** A row right on the margin can leave it at no cost, which may open the way to other answers that are as good. */
export function* hasRowOnMargin(classes: Classes, line: Guess): Task<boolean> {
  if (classes.loss !== hinge) return false;
  const { scores } = yield* positionOf(classes, line);
  return touchesMargin(scores, classes.sides);
}

function touchesMargin(scores: Float64Array, sides: Float64Array): boolean {
  for (let i = 0; i < sides.length; i++) if (Math.abs(sides[i] * scores[i] - 1) < NEGLIGIBLE) return true;
  return false;
}

export function* fitMargin(
  classes: Classes,
  penalty: Penalty,
  minimise: (penalty: Penalty) => Task<Settled>,
): Task<Settled> {
  const { sides, scaling } = classes;
  const l1Ratio = penalty.lambda && penalty.l1Ratio;
  const cheapest = Math.min(1, ...scaling.costs);
  for (let lambda = 1e-4 / cheapest; lambda > penalty.lambda; lambda /= 100) {
    const { bowl, step: found } = yield* minimise({ lambda, l1Ratio });
    if (penaltyOn(found.weights, scaling.costs, { lambda, l1Ratio }) > NEGLIGIBLE) continue;
    const step = yield* stepFrom(bowl, penalty);
    const { scores } = yield* positionOf(classes, step);
    // A row right on the margin is no part of the bowl, so it counts as outside.
    const crosses = (side: number, row: number): boolean =>
      (side * scores[row] - 1) * (side * bowl.at.scores[row] < 1 ? 1 : -1) > NEGLIGIBLE + 1e-13 * step.size;
    if (!sides.some(crosses)) return { bowl, step };
    if (bowl.slope.spread < 1e-12) return { bowl, step: found };
  }
  return yield* minimise(penalty);
}
