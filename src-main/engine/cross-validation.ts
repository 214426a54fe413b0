import { createFitter } from './fitter.ts';
import type { CrossValidation, CrossValidationPlan, Model, Rows } from './model.ts';
import { asPart, type Task } from './task.ts';

/** Each fold is standardised, and has its gaps filled, from its own training rows. */
export function* crossValidate(rows: Rows, model: Model, plan: CrossValidationPlan): Task<CrossValidation> {
  const fitter = yield* asPart(0, 2, createFitter(rows, model, plan.foldOfRow));
  return yield* asPart(1, 2, fitter.crossValidate(plan));
}
