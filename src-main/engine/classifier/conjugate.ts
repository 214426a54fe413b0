// Ridge classifiers on large tables, by Newton's method without the bowl's matrix.
//
// Idea     That matrix costs hundreds of passes over the rows, but multiplying a vector by it costs two. Conjugate
//          gradients find a Newton step from a few such products.
// Stops    when the slope is so slight that the penalty's own curvature proves the weights to be within the tolerance.
// Gives up when the matrix would have been quicker, as it is for a very weak penalty or a long path.
import { addScaled, dot, dotEach, indicesBelow, largestIn, sumOf } from '../linear/kernels.ts';
import type { FittedLine } from '../table/prediction.ts';
import type { Task } from '../task.ts';
import { type Classes, rowCurvatures } from './curvature.ts';
import { SAFE_STRIDE, TOLERANCE } from './newton.ts';
import { type Guess, lowestBetween, type Position, positionOf, residualsAt } from './position.ts';

/** With fewer rows or columns than this, the matrix is cheap. */
const LARGE = 400;
/** Under a weaker ridge, rounding in the slope hides the proof. */
const WEAKEST = 1e-5;
/** The intercept gathers the errors of hundreds of weights, each times its column's mean. */
const AIM = TOLERANCE / 100;

/** Each fit starts from the last. Gives nothing where the matrix is the better way. */
export function conjugateRidge(
  classes: Classes,
  flat: Guess,
): (lambda: number) => Task<FittedLine | undefined> {
  const { columns, sides, loss } = classes;
  const { costs } = classes.scaling;
  const size = Math.min(sides.length, columns.length);
  const cheapest = Math.min(...costs);
  /** Counted in products: what a first fit with the matrix would cost, and each fit after that. */
  const [firstFit, laterFit] = [size / 3, size / 20];
  let credit = size < LARGE ? 0 : firstFit;
  let at: Position | undefined;

  /** Solves for the weights alone, as the offset follows them. Gives nothing if `from` is the answer. */
  function* newtonStep(from: Position, lambda: number): Task<Guess | undefined> {
    const residuals = yield* residualsAt(classes, from.scores);
    const curvatures = yield* rowCurvatures(classes, residuals);
    const total = sumOf(curvatures);
    /** What the offset leaves of these residuals, as pulls on the weights, less the penalty's pull on `weights`. */
    function* pullsOf(residuals: Float64Array, weights: Float64Array): Task<Float64Array> {
      credit--;
      addScaled(residuals, curvatures, -sumOf(residuals) / total);
      const pulls = yield* dotEach(columns, residuals, 1 / sides.length);
      return pulls.map((pull, j) => pull - lambda * costs[j] * costs[j] * weights[j]);
    }
    /** The furthest that any weight can be from where these pulls vanish. */
    const reachOf = (pulls: Float64Array): number =>
      Math.sqrt(pulls.reduce((sum, pull, j) => sum + (pull / costs[j]) ** 2, 0)) / (lambda * cheapest);

    const offsetMove = sumOf(residuals) / total;
    const pulls = yield* pullsOf(residuals, from.weights);
    const allowed = AIM * Math.max(1, largestIn(from.weights));
    if (reachOf(pulls) < allowed && Math.abs(offsetMove) < allowed) return undefined;

    // Far from the answer the bowl is a poor likeness, and a rough step does as well as an exact one.
    const enough = Math.max(allowed / 2, reachOf(pulls) * Math.min(0.1, Math.sqrt(largestIn(pulls))));
    const to = { weights: from.weights.slice(), offset: from.offset + offsetMove };
    let direction = new Float64Array(costs.length);
    for (let lastEnergy = Infinity; reachOf(pulls) > enough && credit > 0;) {
      const guess = pulls.map((pull, j) => pull / (total / sides.length + lambda * costs[j] * costs[j]));
      const energy = dot(pulls, guess);
      addScaled(guess, direction, energy / lastEnergy);
      [direction, lastEnergy] = [guess, energy];
      const { scores } = yield* positionOf(classes, { weights: direction, offset: 0 });
      const change = yield* pullsOf(
        scores.map((score, i) => -score * curvatures[i]),
        direction,
      );
      const length = -energy / dot(direction, change);
      addScaled(to.weights, direction, length);
      to.offset -= (length * dot(scores, curvatures)) / total;
      addScaled(pulls, change, length);
    }
    return to;
  }

  return function* (lambda) {
    if (credit <= 0 || !(lambda * cheapest * cheapest >= WEAKEST)) return undefined;
    credit = Math.min(credit + laterFit, firstFit);
    at ??= yield* positionOf(classes, flat);
    while (credit > 0) {
      const step: Guess | undefined = yield* newtonStep(at, lambda);
      if (!step)
        return {
          columns: indicesBelow(costs.length),
          weights: at.weights,
          offset: at.offset,
          isLeastNorm: false,
        };
      const next: Position = yield* positionOf(classes, step);
      const isSafe: boolean = loss.drift(at.scores, next.scores, sides) <= SAFE_STRIDE;
      at = isSafe ? next : yield* lowestBetween(classes, { lambda, l1Ratio: 0 }, at, next);
    }
    return undefined;
  };
}
