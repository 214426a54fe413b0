import type { Fit, LambdaRange, Measure, Penalty } from './model.ts';
import type { Task } from './task.ts';

/** Starts each fit from its last. One task at a time may use it, and it is spoilt if that task is dropped. */
export type Solver<Result> = (penalty: Penalty) => Task<Result>;

/** If it `checksTies`, it says whether other answers are as good, so that its start may have chosen this one. */
export type TieSolver<Result> = (
  penalty: Penalty,
  checksTies: boolean,
) => Task<{ result: Result; isTied: boolean }>;

/** Rows made ready for one kind of model. It never changes, so tasks can share it. */
export interface Problem {
  /** A classifier begins at `start`, a fit of the same model to rows much like these. */
  createSolver(start?: Fit): TieSolver<Fit>;
  lambdaRange(l1Ratio: number): Task<LambdaRange>;
  degreesOfFreedom?(fit: Fit): Task<number>;
  /** Makes solvers that fit the other rows, and give the mean error on these. */
  without(heldOut: Int32Array, measure: Measure): Task<() => TieSolver<number>>;
  /** About how many numbers such a solver holds. */
  foldSize: number;
}

/** With `settlesTies`, a tied fit is done again from no start, so that it depends on its penalty alone. */
export function warmSolver<Result>(
  create: (start?: Fit) => TieSolver<Result>,
  settlesTies: boolean,
  start?: Fit,
): Solver<Result> {
  let solve = start && create(start);
  return function* (penalty) {
    const warm = solve && (yield* solve(penalty, settlesTies));
    if (warm && !warm.isTied) return warm.result;
    solve = create();
    return (yield* solve(penalty, false)).result;
  };
}
