import type { CallName, Reply, Request } from '#contract/calls.ts';
import type { Task } from '../engine/task.ts';

export type HandlersOf<Names extends CallName> = {
  [Name in Names]: (request: Request<Name>) => Task<Reply<Name>>;
};

/** Makes a task of work that is too quick to need a pause. */
export function atOnce<Input, Result>(work: (input: Input) => Result): (input: Input) => Task<Result> {
  // eslint-disable-next-line require-yield -- it is done in one step
  return function* (input) {
    return work(input);
  };
}
