import type { Experiment } from '#contract/experiment.ts';
import type { Reading } from '#contract/lessons/lesson.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Task } from '../../engine/task.ts';

/** Takes one measure of an experiment. */
export type Gauge = (experiment: Experiment, reading: Reading) => Task<number>;

export type GaugesOf<Measures> = Record<keyof Measures, Gauge>;

/** A gauge that reads its number off the result of `work`. */
export function gaugeOn<Result>(
  work: (experiment: Experiment) => Task<Result>,
): (read: (result: Result, reading: Reading) => number | boolean) => Gauge {
  return (read) =>
    function* (experiment, reading) {
      return Number(read(yield* work(experiment), reading));
    };
}

export function validated<Value>(value: Value | null): Value {
  if (value === null) throw new Refusal('There are no validation points to judge by.');
  return value;
}
