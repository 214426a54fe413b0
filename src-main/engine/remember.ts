import { once, type Task } from './task.ts';

let era = 0;

/** For when results' words change with the language. */
export function forgetAll(): void {
  era++;
}

/**
 * Keeps the results of the `capacity` most recent inputs, which must be plain JSON.
 * Callers with the same input push one task along together, so a cancelled call's work is not lost to the next.
 */
export function remember<Input, Result>(
  capacity: number,
  work: (input: Input) => Task<Result>,
): (input: Input) => Task<Result> {
  const entries = new Map<string, () => Task<Result>>();

  return function* (input) {
    const key = `${era} ${JSON.stringify(input)}`;
    const load = entries.get(key) ?? once(() => work(input));
    entries.delete(key);
    entries.set(key, load);
    if (entries.size > capacity) entries.delete([...entries.keys()][0]);
    return yield* load();
  };
}
