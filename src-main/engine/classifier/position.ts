import {
  addCombination,
  addScaled,
  dot,
  dotEach,
  indicesBelow,
  largestIn,
  zeros,
} from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import { inSlices, isPauseDue, type Task } from '../task.ts';
import type { Classes } from './curvature.ts';

/** A line, with a weight for every scaled column. */
export interface Guess {
  weights: Float64Array;
  offset: number;
}

export interface Position extends Guess {
  scores: Float64Array;
}

/** Minus half the gradient of the mean loss. */
export interface Slope {
  residuals: Float64Array;
  pulls: Float64Array;
  offsetPull: number;
  /** The mean size of the residuals, and of their squares. */
  spread: number;
  meanSquare: number;
}

export function* positionOf({ columns, sides }: Classes, { weights, offset }: Guess): Task<Position> {
  const scores = zeros(sides.length).fill(offset);
  const chosen = indicesBelow(weights.length).filter((j) => weights[j] !== 0);
  yield* addCombination(
    scores,
    columns,
    chosen,
    chosen.map((j) => weights[j]),
  );
  return { weights, offset, scores };
}

export function* residualsAt({ sides, loss }: Classes, scores: Float64Array): Task<Float64Array> {
  const residuals = zeros(sides.length);
  yield* inSlices(sides.length, 15, (from, to) => loss.fillResiduals(residuals, scores, sides, from, to));
  return residuals;
}

export function* slopeAt(classes: Classes, scores: Float64Array): Task<Slope> {
  const residuals = yield* residualsAt(classes, scores);
  const { offsetPull, spread, meanSquare } = meansOf(residuals);
  const pulls = yield* dotEach(classes.columns, residuals, 1 / residuals.length);
  return { residuals, pulls, offsetPull, spread, meanSquare };
}

// prettier-ignore
function meansOf(residuals: Float64Array): Omit<Slope, 'residuals' | 'pulls'> {
  const n = residuals.length;
  let sum = 0, size = 0, squares = 0;
  for (let i = 0; i < n; i++) {
    const residual = residuals[i];
    sum += residual; size += Math.abs(residual); squares += residual * residual;
  }
  return { offsetPull: sum / n, spread: size / n, meanSquare: squares / n };
}

/** With every row clear of the margin the hinge loss has no shape to go by, and smaller weights cost it nothing. */
export function touchingMargin(position: Position, sides: Float64Array): Position {
  const { weights, offset, scores } = position;
  if (scores.some((score, row) => score * sides[row] < 1)) return position;
  const least = scores.reduce((low, score, row) => Math.min(low, score * sides[row]), Infinity);
  const shrink = (value: number): number => (value / least) * (1 - 1e-13);
  return { weights: weights.map(shrink), offset: shrink(offset), scores: scores.map(shrink) };
}

const between = (from: Float64Array, to: Float64Array, step: number): Float64Array =>
  from.map((value, i) => value + step * (to[i] - value));

/** The lowest point of the objective on the way from `from` to `to`, found by bisecting on its slope. */
export function* lowestBetween(
  classes: Classes,
  { lambda, l1Ratio }: Penalty,
  from: Position,
  to: Position,
): Task<Position> {
  const {
    sides,
    loss,
    scaling: { costs },
  } = classes;
  const move = to.scores.slice();
  addScaled(move, from.scores, -1);
  const residuals = zeros(move.length);
  function descentAt(step: number): number {
    residuals.set(from.scores);
    addScaled(residuals, move, step);
    loss.fillResiduals(residuals, residuals, sides, 0, move.length);
    let descent = dot(move, residuals) / move.length;
    for (let j = 0; j < costs.length; j++) {
      const change = (to.weights[j] - from.weights[j]) * costs[j];
      const weight = from.weights[j] * costs[j] + step * change;
      const side = Math.sign(weight) || Math.sign(step === 0 ? change : -change);
      descent -= lambda * change * ((l1Ratio / 2) * side + (1 - l1Ratio) * weight);
    }
    return descent;
  }

  // Stop just past the lowest point, so that a row whose margin blocks the way counts in the next step.
  const nearlyLevel = -0.05 * descentAt(0);
  // A shorter step would be lost in rounding, and leave a row on the margin where it is.
  const shortest = 1e-14 / largestIn(move);
  let low = 0;
  let high = 1;
  let descent = descentAt(1);
  for (
    let round = 0;
    round < 60 && high > shortest && nearlyLevel < 0 && !(descent >= nearlyLevel);
    round++
  ) {
    const middle = (low + high) / 2;
    const found = descentAt(middle);
    if (found > 0) low = middle;
    else [high, descent] = [middle, found];
    if (isPauseDue(25 * move.length)) yield;
  }
  if (high === 1) return to;
  const offset = from.offset + high * (to.offset - from.offset);
  // Scores blended from the two ends would keep the rounding of any huge weights there, long after those have gone.
  return yield* positionOf(classes, { weights: between(from.weights, to.weights, high), offset });
}
