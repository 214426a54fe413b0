import type { Fit, Model, Penalty } from '../model.ts';
import { Refusal } from '../refusal.ts';
import { meanError } from '../scoring.ts';
import type { PowerMoments } from './moments.ts';
import type { Points } from './points.ts';

export interface Solution<N> {
  moments: PowerMoments<N>;
  /** Positions in `powers`. */
  columns: readonly number[];
  weights: readonly N[];
}

/** Float64 serves wherever its error is below this share of the result. */
const SHORTCUT_TOLERANCE = 1e-10;

/** Keeps the unrounded weights: when they are huge and cancel, their float64 roundings draw another curve. */
export function curveFit<N>(
  points: Points,
  { degree, fill }: Required<Pick<Model, 'degree'>> & { fill: number },
  penalty: Penalty,
  { moments, columns, weights: solved }: Solution<N>,
): Fit {
  const { math } = moments;
  const exact = new Array<N>(degree + 1).fill(math.of(0));
  const weights = new Float64Array(degree);
  const penalisedWeights = points.standardise ? new Float64Array(degree) : weights;
  let penaltyPaid = 0;
  let terms = moments.targetMagnitude;
  columns.forEach((column, i) => {
    const power = points.powers[column];
    const penalised = math.toNumber(math.multiply(solved[i], moments.units[column]));
    exact[power] = solved[i];
    weights[power - 1] = math.toNumber(solved[i]);
    penalisedWeights[power - 1] = penalised;
    penaltyPaid +=
      penalty.lambda *
      Math.abs(penalised) *
      (penalty.l1Ratio / 2 + (1 - penalty.l1Ratio) * Math.abs(penalised));
    terms += Math.abs(weights[power - 1]) * moments.magnitudes[column];
  });
  const minusWeighted = (start: N, values: N[]): N =>
    math.minusDot(
      start,
      columns.map((column) => values[column]),
      solved,
      0,
      columns.length,
    );
  exact[0] = minusWeighted(moments.targetMean, moments.means);
  const intercept = math.toNumber(exact[0]);
  if (!Number.isFinite(intercept) || !weights.every(Number.isFinite)) {
    throw new Refusal(
      'The points are so close together that the weights are too large to write down. Raise λ.',
    );
  }

  function heightAt(x: number): number {
    let [height, size] = [0, 0];
    for (let k = degree - 1; k >= 0; k--) {
      height = (height + weights[k]) * x;
      size = (size + Math.abs(weights[k])) * Math.abs(x);
    }
    height += intercept;
    const isSure = size * Number.EPSILON <= SHORTCUT_TOLERANCE * moments.targetMagnitude;
    if (isSure || !Number.isFinite(x)) return height;
    const at = math.of(x);
    return math.toNumber(exact.reduceRight((sum, weight) => math.add(math.multiply(sum, at), weight)));
  }
  const predict = ([x]: Float64Array[]): Float64Array =>
    x.map((value) => heightAt(Number.isNaN(value) ? fill : value));

  // At the optimum the loss follows from the moments, unless it is too small to survive the subtraction.
  const loss = math.toNumber(minusWeighted(moments.targetVariance, moments.cross)) - penaltyPaid;
  const lossError = math.toNumber(math.epsilon) * terms * terms + Number.EPSILON * penaltyPaid;
  const isInterpolation = penalty.lambda === 0 && points.rank === points.x.length - 1;
  let trainingLoss = isInterpolation ? 0 : loss;
  if (!isInterpolation && !(lossError < 100 * SHORTCUT_TOLERANCE * loss)) {
    trainingLoss = meanError(predict([points.x]), points.y, 'squared', 'loss');
  }
  const isLeastNorm = penalty.lambda === 0 && points.rank < degree;
  return { penalty, intercept, weights, penalisedWeights, trainingLoss, isLeastNorm, predict };
}
