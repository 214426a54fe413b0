// The route for tables whose columns are too nearly alike for float64: the same methods with 32 digits.
import { findSupport, type Support } from '../active-set.ts';
import { indicesBelow } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import { type DoubleDouble, doubleDouble as math } from '../precise/double-double.ts';
import { type DependenceTest, prepareLeastNorm } from '../precise/least-norm.ts';
import { PreciseSubproblem } from '../precise/subproblem.ts';
import { Refusal } from '../refusal.ts';
import { once, type Task } from '../task.ts';
import type { Design, Goal, Solution } from './design.ts';
import { preciseMoments, type TableMoments } from './precise-moments.ts';

/** Standard deviations are rounded to float64, so copies in other units tie only to about this share. */
const TIE_WIDTH = 1e-12;

export interface PreciseRoute {
  ridge(lambda: number, goal: Goal): Task<Solution>;
  /** Like a `Solver`, the function serves one task at a time. */
  createSearch(): (penalty: Penalty, goal: Goal, start: Support) => Task<Support>;
}

/** A column is a sum of others if it misses their sum by no more than the rounding of the values themselves. */
const dependenceTest =
  ({ sizes }: TableMoments): DependenceTest<DoubleDouble> =>
  (column, { row, pivot }, basis) => {
    const shares = basis.factor.backward(row);
    const size = shares.reduce(
      (sum, { high }, i) => sum + Math.abs(high) * sizes[basis.columns[i]],
      sizes[column],
    );
    return !(pivot.high > (8 * Number.EPSILON * size) ** 2);
  };

export function preciseRoute(design: Design): PreciseRoute {
  const { costs } = design.scaling;
  const loadMoments = once(() => preciseMoments(design));
  const loadLeastNorm = once(function* () {
    const moments = yield* loadMoments();
    return yield* prepareLeastNorm(moments, design.rowCount - 1, dependenceTest(moments));
  });

  function* crossOf(moments: TableMoments, { origin }: Goal): Task<DoubleDouble[]> {
    if (!origin) return moments.cross;
    const { spreads } = moments;
    let cross = spreads.map((spread, j) => math.of(origin.pulls[j] * spread));
    for (const [j, weight] of origin.weights.entries()) {
      if (weight === 0) continue;
      const covariances = yield* moments.covariances(j);
      cross = cross.map((sum, i) =>
        math.add(sum, math.multiply(covariances[i], math.of(weight / spreads[j]))),
      );
      yield;
    }
    return cross;
  }

  return {
    *ridge(lambda, goal) {
      const moments = yield* loadMoments();
      const { rank, solve } = yield* loadLeastNorm();
      const { weights } = yield* solve(lambda, yield* crossOf(moments, goal));
      return {
        columns: indicesBelow(weights.length),
        weights: weights.map(({ high }, j) => high * moments.spreads[j]),
        isLeastNorm: lambda === 0 && rank < weights.length,
      };
    },

    createSearch() {
      let last: { goal: Goal; problem: PreciseSubproblem<DoubleDouble> } | undefined;
      return function* ({ lambda, l1Ratio }, goal, start) {
        const moments = yield* loadMoments();
        if (last?.goal !== goal) {
          last = {
            goal,
            problem: new PreciseSubproblem({ ...moments, cross: yield* crossOf(moments, goal) }),
          };
        }
        const rescaled = (support: Support, power: number): Support => ({
          ...support,
          weights: support.columns.map((j, i) => support.weights[i] * moments.spreads[j] ** power),
        });
        // A weaker penalty than 32 digits can resolve gives the same fit as the weakest that they can.
        const weakest = (1e-20 * goal.spread) / Math.max(...costs);
        for (let tried = Math.max(lambda, weakest); tried <= Math.max(lambda, 1e6 * weakest); tried *= 100) {
          // A Newton step's pulls were summed in float64.
          const noise = goal.origin
            ? (32 * Number.EPSILON * goal.spread) / (tried * l1Ratio * Math.min(...costs))
            : 0;
          last.problem.setPenalty({ lambda: tried, l1Ratio }, TIE_WIDTH + noise);
          const found = yield* findSupport(last.problem, rescaled(start, -1));
          if (found) return rescaled(found, 1);
        }
        throw new Refusal(
          'The columns are too nearly alike to tell which weights are zero at this λ. Raise λ.',
        );
      };
    },
  };
}
