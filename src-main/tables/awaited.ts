// Workbooks are read by a library that answers with promises, while the worker deals in tasks.
import type { Task } from '../engine/task.ts';

/** Pauses until the promise settles. Its runner must let the event loop turn, as `finish` does not. */
export function* awaited<Result>(promise: Promise<Result>): Task<Result> {
  let outcome: PromiseSettledResult<Result> | undefined;
  void Promise.allSettled([promise]).then(([settled]) => (outcome = settled));
  while (!outcome) yield;
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

const SLICE_MS = 10;

/** Like `finish`, for a task that may wait for a promise. */
export async function finishAsync<Result>(task: Task<Result>): Promise<Result> {
  for (let sliceStart = performance.now(); ;) {
    const step = task.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }
}
