// Picks the quickest route that can vouch for its answer. Each one measures its own conditioning as it goes.
import { findSupport, WarmStart } from '../active-set.ts';
import { indicesBelow } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import { once, type Task } from '../task.ts';
import { areDependencesExact } from './dependence.ts';
import { COPY_WIDTH, type Design, forgivesTies, type Goal, type Solution } from './design.ts';
import { lanczosRidge, type RidgeSolver } from './lanczos.ts';
import { preciseRoute } from './precise.ts';
import { TableSubproblem } from './subproblem.ts';

/** With more doubt than this, rounding would drown the tilt that chooses between copies. */
const MOST_TIE_DOUBT = 1e-6;

/** Like a `Solver`, it serves one task at a time. */
export type LeastSquares = (penalty: Penalty, goal: Goal) => Task<Solution>;

/** Gives a maker of solvers, which share the slow work. A caller may pass one `start` from design to design. */
export function prepareLeastSquares(design: Design): (start?: WarmStart) => LeastSquares {
  const everyColumn = indicesBelow(design.scaling.costs.length);
  const hasSpareColumns = everyColumn.length >= design.rowCount;
  const hasExactDependences = once(() => areDependencesExact(design));
  const precise = preciseRoute(design);

  return (start = new WarmStart()) => {
    let quick: TableSubproblem | undefined;
    let krylov: { goal: Goal; solve: RidgeSolver } | undefined;

    function aimed(penalty: Penalty, goal: Goal): TableSubproblem {
      quick ??= new TableSubproblem(design, goal);
      quick.aim(penalty, goal);
      return quick;
    }

    function basisFor(goal: Goal): RidgeSolver {
      if (krylov?.goal !== goal) krylov = { goal, solve: lanczosRidge(design, goal.cross) };
      return krylov.solve;
    }

    function* ridge(lambda: number, goal: Goal): Task<Solution> {
      // Newton steps change the goal each time, so they gain more from a factor than from a basis.
      let weights = goal.origin && !hasSpareColumns ? undefined : yield* basisFor(goal)(lambda, false);
      if (!weights && !hasSpareColumns) {
        const problem = aimed({ lambda, l1Ratio: 0 }, goal);
        weights = yield* problem.solve(everyColumn, []);
        if (!problem.isSure) weights = undefined;
      }
      if (weights) return { columns: everyColumn, weights, isLeastNorm: false };
      if (hasSpareColumns || (yield* hasExactDependences())) weights = yield* basisFor(goal)(lambda, true);
      return weights
        ? { columns: everyColumn, weights, isLeastNorm: lambda === 0 }
        : yield* precise.ridge(lambda, goal);
    }

    function* sparse(penalty: Penalty, goal: Goal): Task<Solution> {
      const problem = aimed(penalty, goal);
      problem.isRough = problem.isShifted;
      const guess = problem.isRough ? yield* findSupport(problem, start.for(penalty)) : undefined;
      problem.isRough = false;
      let found = yield* findSupport(problem, guess ?? start.for(penalty));
      const isPlain =
        problem.isSure &&
        problem.tieDoubt < MOST_TIE_DOUBT &&
        (!problem.hasTie || (yield* problem.areTiesSums()));
      const isSure = forgivesTies(design, goal)
        ? isPlain || (problem.isSure && problem.tieDoubt < 10 * COPY_WIDTH)
        : isPlain && !(yield* problem.hasFaintWeight());
      const isDelicate = !found || !isPlain;
      if (!found || !isSure) found = yield* precise.search(penalty, goal, start.for(penalty));
      start.keep(penalty, found);
      return { columns: found.columns, weights: found.weights, isLeastNorm: false, isDelicate };
    }

    return (penalty, goal) => {
      // The least threshold that float64 holds is as good as any smaller one.
      const lambda = penalty.lambda && Math.max(penalty.lambda, 1e-305);
      return lambda * penalty.l1Ratio > 1e-320
        ? sparse({ lambda, l1Ratio: penalty.l1Ratio }, goal)
        : ridge(lambda, goal);
    };
  };
}
