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
import type { Task } from '../task.ts';
import { type Classes, type Curvature, curvatureAt } from './curvature.ts';
import { forecast, MOST_SIGHTINGS, type Sighting } from './forecast.ts';
import { hinge } from './losses.ts';
import {
  type Guess,
  lowestBetween,
  type Position,
  positionOf,
  type Slope,
  slopeAt,
  touchingMargin,
} from './position.ts';
import { refuseIfSeparable } from './separation.ts';
import {
  type Bowl,
  distance,
  isLostInRounding,
  type Settled,
  standingStill,
  type Step,
  stepFrom,
} from './step.ts';

/**
 * The error left in the weights, as a share of their size. A fold needs as much as the whole fit: the held-out loss
 * is not level at the optimum, so it takes on the weights' error, several times over.
 */
export const TOLERANCE = 1e-9;
/** On separable classes each step gains a factor of e in λ, so this reaches the smallest float64. */
const MOST_STEPS = 2000;
/** A bowl is replaced when a step is more than this share of the last, or a score has moved this far since it was made. */
const SLOW_RATE = 0.2;
const FAR_DRIFT = 3;
/** A step that moves no score further than this needs no search along it. */
export const SAFE_STRIDE = 0.5;
/** A quicker rate may hold only along the last step, such as between near copies, and is not believed. */
const FASTEST_RATE = 0.02;

/** An old logistic bowl serves for longer at today's mean curvature, which follows from the residuals. */
const rescaled = (curvature: Curvature, { spread, meanSquare }: Slope): Curvature => ({
  ...curvature,
  mean: Math.max(spread - 2 * meanSquare, Number.EPSILON * spread),
});

export function newtonSolver(
  classes: Classes,
  firstGuess: Guess,
  sightings: Sighting[] = [],
): Solver<Settled> {
  const { sides, loss } = classes;
  const start = new WarmStart();
  /** Passes over the rows that a better bowl would have spared. */
  let wasted = 0;
  /** About how many passes a new bowl costs. */
  const bowlCost = 2 + classes.columns.length / 5;
  /** No score has moved further than this since the bowl was made. */
  let travelled = 0;
  let bowl: Bowl | undefined;

  function* bowlAt(position: Position, kept?: Curvature): Task<Bowl> {
    const at = loss === hinge ? touchingMargin(position, sides) : position;
    const slope = yield* slopeAt(classes, at.scores);
    if (kept) return { at, slope, curvature: loss === hinge ? kept : rescaled(kept, slope) };
    wasted = travelled = 0;
    const curvature = yield* curvatureAt(classes, at.scores, slope.residuals, start, bowl?.curvature);
    return { at, slope, curvature };
  }

  /** Gives nothing if there is no way down. */
  function* advance(
    from: Bowl,
    step: Step,
    aim: Guess,
    penalty: Penalty,
    isWorn: boolean,
  ): Task<Bowl | undefined> {
    const { at, curvature } = from;
    let next = yield* positionOf(classes, aim);
    const stride = loss.drift(at.scores, next.scores, sides);
    // Only the plain step is sure to lead downhill, so a forecast is followed only where it can do no harm.
    if (aim !== step && !(stride > 0 && stride <= SAFE_STRIDE))
      return yield* advance(from, step, step, penalty, isWorn);
    // A step from much larger weights carries their rounding, so it is taken again from where it lands.
    if (stride === 0) return step.move > 10 ? yield* bowlAt(next, curvature) : undefined;
    if (penalty.lambda === 0) refuseIfSeparable(at, next, sides);
    if (stride > SAFE_STRIDE) next = yield* lowestBetween(classes, penalty, at, next);
    travelled += stride;
    if (travelled > FAR_DRIFT) travelled = loss.drift(curvature.scores, next.scores, sides);
    const isStale = isWorn || penalty.lambda === 0 || travelled > FAR_DRIFT;
    return yield* bowlAt(next, isStale ? undefined : curvature);
  }

  function isNearEnough({ move, size, weights }: Step, rate: number): boolean {
    // Huge weights cancel, so a small share of them can still move the scores a long way.
    const remaining =
      move * (Math.min(10, (3 * rate) / Math.max(0, 1 - rate)) || 1) * Math.max(1, size / 1000);
    // A weight that is no larger than the error may be on its way to zero.
    const isSigned = (weight: number): boolean => weight === 0 || Math.abs(weight) > 10 * remaining * size;
    return move < 1e-14 || (loss !== hinge && remaining < TOLERANCE && weights.every(isSigned));
  }

  return function* (penalty) {
    bowl ??= yield* bowlAt(yield* positionOf(classes, firstGuess));
    if (wasted > bowlCost && loss !== hinge) {
      bowl = { ...bowl, curvature: yield* curvatureAt(classes, bowl.at.scores, bowl.slope.residuals, start) };
      wasted = travelled = 0;
    }
    let step = yield* stepFrom(bowl, penalty);
    let rate = NaN;
    for (let count = 0; !isNearEnough(step, rate); count++) {
      if (count === MOST_STEPS) {
        throw new Refusal(
          'The classifier does not settle at this λ, as the classes are all but separable. Raise λ.',
        );
      }
      const isSlow = rate > SLOW_RATE;
      const isLevel: boolean =
        isSlow && bowl.curvature.scores === bowl.at.scores && (yield* isLostInRounding(bowl, step, penalty));
      if (isLevel && loss !== hinge) {
        // No later step would show the line more sharply.
        if (penalty.lambda === 0) refuseIfSeparable(bowl.at, yield* positionOf(classes, step), sides, 1e-6);
        break;
      }
      const ahead = count === 0 && loss !== hinge ? forecast(sightings, penalty.lambda) : undefined;
      const aim: Guess = ahead ? yield* stepFrom({ ...ahead, curvature: bowl.curvature }, penalty) : step;
      if (count > 0) wasted++;
      // With many columns, a few slow steps are cheaper than a new bowl.
      const isWorn = isSlow && (loss === hinge || wasted >= bowlCost / 4);
      const next: Bowl | undefined = yield* advance(bowl, step, aim, penalty, isWorn);
      if (!next) break;
      // Between equally good answers, a step can carry rows into the margin for no gain.
      if (isLevel) return { bowl, step: standingStill(bowl) };
      bowl = next;
      const last = step;
      step = yield* stepFrom(bowl, penalty);
      // Measured between the plain steps, so that a good forecast does not pass for a good bowl.
      const shrinkage = Math.max(step.move, distance(last, step) / step.size) / Math.min(last.move, 0.1);
      rate = Math.max(shrinkage, FASTEST_RATE);
    }
    if (sightings[0]?.lambda === penalty.lambda) sightings.shift();
    sightings.unshift({ lambda: penalty.lambda, at: bowl.at, slope: bowl.slope });
    sightings.splice(MOST_SIGHTINGS);
    return { bowl, step };
  };
}
