import { createFitter } from './fitter.ts';
import type { CrossValidation, CrossValidationPlan, Model, Rows } from './model.ts';
import { Refusal } from './refusal.ts';
import { pickRows } from './rows.ts';
import { scorePath } from './scoring.ts';
import { asPart, type Task } from './task.ts';

export function* crossValidate(rows: Rows, model: Model, plan: CrossValidationPlan): Task<CrossValidation> {
  const { foldOfRow, lambdas, l1Ratio, measure } = plan;
  const folds = [...new Set(foldOfRow)];
  if (folds.length < 2) throw new Refusal('Cross-validation needs at least two rows, in at least two folds.');
  const everyRow = foldOfRow.map((_, i) => i);
  const results: FoldResult[] = [];
  function* tryFold(fold: number): Task<FoldResult> {
    const kept = yield* pickRows(
      rows,
      everyRow.filter((i) => foldOfRow[i] !== fold),
    );
    const heldOut = yield* pickRows(
      rows,
      everyRow.filter((i) => foldOfRow[i] === fold),
    );
    const fits = yield* (yield* createFitter(kept, model)).path(lambdas, l1Ratio);
    return {
      share: heldOut.target.length / foldOfRow.length,
      errors: yield* scorePath(fits, heldOut, model.loss, measure),
    };
  }
  for (const [i, fold] of folds.entries()) results.push(yield* asPart(i, folds.length, tryFold(fold)));
  return pool(results);
}

interface FoldResult {
  /** Of all the rows. */
  share: number;
  errors: Float64Array;
}

function pool(folds: FoldResult[]): CrossValidation {
  const error = folds[0].errors.map((_, i) =>
    folds.reduce((sum, { share, errors }) => sum + share * errors[i], 0),
  );
  const standardError = error.map((mean, i) => {
    const variance = folds.reduce((sum, { share, errors }) => sum + share * (errors[i] - mean) ** 2, 0);
    return Math.sqrt(variance / (folds.length - 1));
  });
  return { error, standardError };
}
