import type { Task } from '../engine/task.ts';

interface Entry<Result> {
  task: Task<Result>;
  outcome?: { result: Result } | { error: unknown };
}

/**
 * Keeps the results of the `capacity` most recent inputs, which must be plain JSON.
 * Callers with the same input push one task along together, so a cancelled call's work is not lost to the next.
 */
export function remember<Input, Result>(
  capacity: number,
  work: (input: Input) => Task<Result>,
): (input: Input) => Task<Result> {
  const entries = new Map<string, Entry<Result>>();

  return function* (input) {
    const key = JSON.stringify(input);
    const entry = entries.get(key) ?? { task: work(input) };
    entries.delete(key);
    entries.set(key, entry);
    if (entries.size > capacity) entries.delete([...entries.keys()][0]);

    while (!entry.outcome) {
      try {
        const step = entry.task.next();
        if (step.done) entry.outcome = { result: step.value };
        else yield step.value;
      } catch (error) {
        entry.outcome = { error };
        entries.delete(key);
      }
    }
    if ('error' in entry.outcome) throw entry.outcome.error;
    return entry.outcome.result;
  };
}
