/**
 * Work that pauses every few milliseconds, so that a worker can answer a drag in between, or drop it.
 * A pause may say how far the work has got, from 0 to 1.
 */
export type Task<Result> = Generator<number | undefined, Result, undefined>;

export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Runs `task` as part `index` (from 0) of `count` equal parts of a larger one. */
export function* asPart<Result>(index: number, count: number, task: Task<Result>): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield (index + (step.value ?? 0)) / count;
  }
}
