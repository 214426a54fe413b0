import { mean } from 'd3-array';
import type { Fit, Penalty, Rows } from '../model.ts';
import { meanError } from '../scoring.ts';

/** The curve with these weights for x, x², …, and the intercept that suits them: the one that leaves a mean residual of 0. */
export function handFit({ columns: [x], target }: Rows, weights: readonly number[], penalty: Penalty): Fit {
  const powersAt = (at: number): number => weights.reduceRight((sum, weight) => (sum + weight) * at, 0);
  const intercept = mean(target, (y, point) => y - powersAt(x[point])) ?? 0;
  const predict = ([along]: Float64Array[]): Float64Array => along.map((at) => intercept + powersAt(at));
  return {
    penalty,
    intercepts: [intercept],
    weights: Float64Array.from(weights),
    penalisedWeights: Float64Array.from(weights),
    trainingLoss: meanError(predict([x]), target, 'squared', 'loss'),
    isLeastNorm: false,
    predict,
  };
}
