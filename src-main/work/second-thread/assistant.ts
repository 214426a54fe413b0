// What the second thread runs.
import type { ToWorker } from '#contract/messages.ts';
import { createFitter } from '../../engine/fitter.ts';
import type { CrossValidationPlan, FitterSource } from '../../engine/model.ts';
import type { Task } from '../../engine/task.ts';
import { createScheduler, type Port } from '../scheduler.ts';

export interface FoldsRequest {
  /** The id of the call. */
  id: number;
  source: FitterSource;
  plan: CrossValidationPlan;
}

export interface FoldReport {
  id: number;
  fold: number;
  errors: Float64Array;
}

export function assist(
  send: (report: FoldReport) => void,
  defer: Port['defer'],
): (message: ToWorker) => void {
  function* folds({ id, source, plan }: FoldsRequest): Task<void> {
    const fitter = yield* createFitter(...source);
    yield* fitter.validateFromLast(plan, (fold, errors) => send({ id, fold, errors }));
  }
  // A refusal needs no passing on: the first thread comes to that fold too, and meets it there.
  return createScheduler({ folds }, { send: () => undefined, defer });
}
