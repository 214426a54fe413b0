import { addCombination, addScaled, dotEach, indicesBelow, zeros } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import { inSlices, isPauseDue, type Task } from '../task.ts';
import type { ClassLoss } from './losses.ts';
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
  /** The mean size of the residuals. */
  spread: number;
}

export function* positionOf({ columns, sides }: Classes, { weights, offset }: Guess): Task<Position> {
  const scores = new Float64Array(sides.length).fill(offset);
  const chosen = indicesBelow(weights.length).filter((j) => weights[j] !== 0);
  yield* addCombination(
    scores,
    columns,
    chosen,
    chosen.map((j) => weights[j]),
  );
  return { weights, offset, scores };
}

/** Adds their sum and their total size to `totals`. */
// prettier-ignore
function fillResiduals(
  residuals: Float64Array, totals: Float64Array, loss: ClassLoss, sides: Float64Array, scores: Float64Array, from: number, to: number,
): void {
  let sum = 0, size = 0;
  for (let i = from; i < to; i++) {
    const pull = loss.pull(sides[i] * scores[i]);
    sum += residuals[i] = sides[i] * pull;
    size += pull;
  }
  totals[0] += sum;
  totals[1] += size;
}

export function* slopeAt({ columns, sides, loss }: Classes, scores: Float64Array): Task<Slope> {
  const n = sides.length;
  const residuals = new Float64Array(n);
  const totals = zeros(2);
  yield* inSlices(n, 20, (from, to) => {
    fillResiduals(residuals, totals, loss, sides, scores, from, to);
  });
  return {
    residuals,
    pulls: yield* dotEach(columns, residuals, 1 / n),
    offsetPull: totals[0] / n,
    spread: totals[1] / n,
  };
}

/** With every row clear of the margin the hinge loss has no shape to go by, and smaller weights cost it nothing. */
export function touchingMargin(position: Position, sides: Float64Array): Position {
  const { weights, offset, scores } = position;
  const least = scores.reduce((low, score, row) => Math.min(low, score * sides[row]), Infinity);
  if (least < 1) return position;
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
  function descentAt(step: number): number {
    let descent = 0;
    for (let i = 0; i < move.length; i++) {
      descent += (sides[i] * move[i] * loss.pull(sides[i] * (from.scores[i] + step * move[i]))) / move.length;
    }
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
  let low = 0;
  let high = 1;
  let descent = descentAt(1);
  for (let round = 0; round < 60 && nearlyLevel < 0 && !(descent >= nearlyLevel); round++) {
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
