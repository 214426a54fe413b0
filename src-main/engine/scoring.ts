import type { Fit, Loss, Measure, Rows } from './model.ts';
import { isPauseDue, type Task } from './task.ts';

type RowError = (score: number, target: number) => number;

const LOSSES: Record<Loss, RowError> = {
  squared: (score, target) => (score - target) ** 2,
  logistic: (score, target) => Math.max(0, target ? -score : score) + Math.log1p(Math.exp(-Math.abs(score))),
  hinge: (score, target) => Math.max(0, 1 - (target ? score : -score)) ** 2,
};
const absoluteMiss: RowError = (score, target) => Math.abs(score - target);
const misclassified: RowError = (score, target) => (score > 0 === target > 0 ? 0 : 1);

export function meanError(scores: Float64Array, target: Float64Array, loss: Loss, measure: Measure): number {
  const errorOf = { loss: LOSSES[loss], absolute: absoluteMiss, misclassified }[measure];
  let sum = 0;
  for (let i = 0; i < target.length; i++) sum += errorOf(scores[i], target[i]);
  return sum / target.length;
}

/** The mean error on `rows`, which is NaN if there are none. */
export function score(fit: Fit, rows: Rows, loss: Loss, measure: Measure): number {
  return meanError(fit.predict(rows.columns), rows.target, loss, measure);
}

/** `score` for each of the fits, which must come from one Fitter. */
export function* scorePath(
  fits: readonly Fit[],
  rows: Rows,
  loss: Loss,
  measure: Measure,
): Task<Float64Array> {
  const errors = new Float64Array(fits.length);
  for (const [i, fit] of fits.entries()) {
    errors[i] = score(fit, rows, loss, measure);
    if (isPauseDue(rows.target.length * fit.weights.length)) yield (i + 1) / fits.length;
  }
  return errors;
}
