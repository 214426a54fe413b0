// Logistic regression and the linear SVM, by Newton's method.
//
// Objective   mean loss(offset + X · w) + the penalty,    for n × p scaled columns X
// Each step   replaces the loss by a bowl with the same slope, and solves that penalised least-squares problem exactly,
//             so zeros are exact. The slope is measured on the rows every time. The bowl's shape costs p times more and
//             only sets the pace, so it is kept for as long as it serves.
// Stops       when the step, and all the steps that would follow at the rate seen, are within the tolerance.
import { WarmStart } from '../active-set.ts';
import type { Solution } from '../least-squares/design.ts';
import { addScaled, dot } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import type { Solver } from '../problem.ts';
import { Refusal } from '../refusal.ts';
import type { FittedLine } from '../table/prediction.ts';
import type { Task } from '../task.ts';
import { type Classes, type Curvature, curvatureAt } from './curvature.ts';
import { hinge } from './losses.ts';
import { type Guess, lowestBetween, type Position, positionOf, type Slope, slopeAt } from './position.ts';

const TOLERANCE = 1e-9;
/** On separable classes each step gains a factor of e in λ, so this reaches the smallest float64. */
const MOST_STEPS = 2000;
/** Below this, the hinge's violations are too small to say which rows touch the margin. They are the same rows. */
const WEAKEST_HINGE = 1e-10;

interface State {
  at: Position;
  slope: Slope;
  curvature: Curvature;
}

interface Step extends Guess {
  solution: Solution;
}

function* stepFrom(at: Guess, slope: Slope, curvature: Curvature, penalty: Penalty): Task<Step> {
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
  return {
    weights,
    offset: at.offset + slope.offsetPull / mean + dot(centres, at.weights) - dot(centres, weights),
    solution,
  };
}

/** As a share of the size of the weights. */
function distance(from: Guess, to: Guess): number {
  let [move, size] = [Math.abs(to.offset - from.offset), 1];
  for (let j = 0; j < to.weights.length; j++) {
    move = Math.max(move, Math.abs(to.weights[j] - from.weights[j]));
    size = Math.max(size, Math.abs(to.weights[j]));
  }
  return move / size;
}

/** If a move takes some rows further to their own side and none the other way, the loss falls for ever along it. */
function separates(move: (row: number) => number, sides: Float64Array): boolean {
  let [best, worst] = [0, 0];
  sides.forEach((side, row) => {
    best = Math.max(best, side * move(row));
    worst = Math.min(worst, side * move(row));
  });
  return best > 0.1 && worst >= -1e-10 * best;
}

export function newtonSolver(classes: Classes, flat: Guess): Solver<FittedLine> {
  const { sides, loss, scaling } = classes;
  const start = new WarmStart();
  const residuals = new Float64Array(sides.length);
  let state: State | undefined;

  function* restart(): Task<State> {
    const at = yield* positionOf(classes, flat);
    return {
      at,
      slope: yield* slopeAt(classes, at.scores, residuals),
      curvature: yield* curvatureAt(classes, at.scores, start),
    };
  }

  function* minimise(penalty: Penalty): Task<Step> {
    state ??= yield* restart();
    let lastMove = NaN;
    for (let count = 0; count < MOST_STEPS; count++) {
      const { at, slope, curvature }: State = state;
      const step = yield* stepFrom(at, slope, curvature, penalty);
      const move = distance(at, step);
      const rate = move / lastMove;
      const isFresh = curvature.scores === at.scores;
      if (move < 1e-14) return step;
      if (loss !== hinge && (move * Math.min(1, 3 * rate || 1) < TOLERANCE || (isFresh && move < 1e-7)))
        return step;

      let next = yield* positionOf(classes, step);
      const { scores } = next;
      const stride = loss.drift(at.scores, scores, sides);
      // While the same rows are inside the margin, the hinge loss is the bowl itself.
      if (loss === hinge && stride === 0) return step;
      if (
        penalty.lambda === 0 &&
        (separates((row) => scores[row], sides) || separates((row) => scores[row] - at.scores[row], sides))
      ) {
        throw new Refusal(
          'The classes are separable: a boundary puts no row on the wrong side, so at λ = 0 the weights grow for ever. Raise λ above 0.',
        );
      }
      if (stride > 0.5) next = yield* lowestBetween(classes, penalty, at, next);
      const isStale =
        rate > 0.2 || penalty.lambda === 0 || loss.drift(curvature.scores, next.scores, sides) > 1;
      state = {
        at: next,
        slope: yield* slopeAt(classes, next.scores, residuals),
        curvature: isStale ? yield* curvatureAt(classes, next.scores, start) : curvature,
      };
      lastMove = move;
    }
    throw new Refusal(
      'The classifier does not settle at this λ, as the classes are all but separable. Raise λ.',
    );
  }

  const weakestHinge = WEAKEST_HINGE / Math.max(1, ...scaling.costs) ** 2;
  return function* (penalty) {
    const isTooWeak = loss === hinge && penalty.lambda < weakestHinge;
    let step = yield* minimise(
      isTooWeak ? { lambda: weakestHinge, l1Ratio: penalty.lambda && penalty.l1Ratio } : penalty,
    );
    if (isTooWeak && state) step = yield* stepFrom(state.at, state.slope, state.curvature, penalty);
    return { ...step.solution, offset: step.offset };
  };
}
