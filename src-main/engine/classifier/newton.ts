// Logistic regression and the linear SVM, by Newton's method.
//
// Objective   mean loss(offset + X · w) + the penalty,    for n × p scaled columns X
// Each step   replaces the loss by a bowl with the same slope, and solves that penalised least-squares problem exactly,
//             so zeros are exact. The slope is measured on the rows every time. The bowl's shape costs p times more and
//             only sets the pace, so it is kept for as long as it serves.
// Stops       when the steps still to come, at the rate seen, are within the tolerance. The hinge loss is the bowl
//             itself while the same rows are inside the margin, so there it stops when those rows stay the same.
import { WarmStart } from '../active-set.ts';
import type { Penalty } from '../model.ts';
import type { Solver } from '../problem.ts';
import { Refusal } from '../refusal.ts';
import type { FittedLine } from '../table/prediction.ts';
import type { Task } from '../task.ts';
import { type Classes, type Curvature, curvatureAt } from './curvature.ts';
import { hinge } from './losses.ts';
import { fitMargin } from './margin.ts';
import { type Guess, lowestBetween, type Position, positionOf, slopeAt, touchingMargin } from './position.ts';
import { refuseIfSeparable } from './separation.ts';
import { type Bowl, isLostInRounding, type Settled, stepFrom } from './step.ts';

const TOLERANCE = 1e-9;
/** On separable classes each step gains a factor of e in λ, so this reaches the smallest float64. */
const MOST_STEPS = 2000;

export function newtonSolver(classes: Classes, flat: Guess): Solver<FittedLine> {
  const { sides, loss } = classes;
  const start = new WarmStart();
  let last: { lambda: number; bowl: Bowl } | undefined;

  function* bowlAt(position: Position, kept?: Curvature): Task<Bowl> {
    const at = loss === hinge ? touchingMargin(position, sides) : position;
    const slope = yield* slopeAt(classes, at.scores);
    return { at, slope, curvature: kept ?? (yield* curvatureAt(classes, at.scores, start)) };
  }

  function* descend(penalty: Penalty, first: Bowl): Task<Settled> {
    let bowl = first;
    let lastMove = NaN;
    for (let count = 0; count < MOST_STEPS; count++) {
      const { at, curvature } = bowl;
      const step = yield* stepFrom(bowl, penalty);
      const rate = step.move / Math.min(lastMove, 0.1);
      // Huge weights cancel, so a small share of them can still move the scores a long way.
      const remaining = step.move * Math.min(1, 3 * rate || 1) * Math.max(1, step.size / 1000);
      if (step.move < 1e-14 || (loss !== hinge && remaining < TOLERANCE)) return { bowl, step };
      const isStalled = rate > 0.2 && curvature.scores === at.scores;
      if (isStalled && (yield* isLostInRounding(bowl, step, penalty))) return { bowl, step };

      let next = yield* positionOf(classes, step);
      const stride = loss.drift(at.scores, next.scores, sides);
      if (stride === 0) return { bowl, step };
      if (penalty.lambda === 0) refuseIfSeparable(at.scores, next.scores, sides, step.size);
      if (stride > 0.5) next = yield* lowestBetween(classes, penalty, at, next);
      const isStale =
        rate > 0.2 || penalty.lambda === 0 || loss.drift(curvature.scores, next.scores, sides) > 1;
      bowl = yield* bowlAt(next, isStale ? undefined : curvature);
      lastMove = step.move;
    }
    throw new Refusal(
      'The classifier does not settle at this λ, as the classes are all but separable. Raise λ.',
    );
  }

  function* minimise(penalty: Penalty): Task<Settled> {
    // The large weights of a much weaker penalty are a worse start than none.
    const warm = last && penalty.lambda <= 1e4 * last.lambda ? last.bowl : undefined;
    const found = yield* descend(penalty, warm ?? (yield* bowlAt(yield* positionOf(classes, flat))));
    last = { lambda: penalty.lambda, bowl: found.bowl };
    return found;
  }

  return function* (penalty) {
    const isFaintHinge = loss === hinge && penalty.lambda * Math.min(1, ...classes.scaling.costs) ** 2 < 1e-9;
    const { step } = yield* isFaintHinge ? fitMargin(classes, penalty, minimise) : minimise(penalty);
    return { ...step.solution, offset: step.offset };
  };
}
