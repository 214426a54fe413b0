// The route for tables whose columns are too nearly alike for float64: 32 digits, and more if those fall short.
import { findSupport, type Support } from '../active-set.ts';
import { indicesBelow } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import type { Arithmetic } from '../precise/arithmetic.ts';
import { areZerosSure, errorsIn } from '../precise/certificate.ts';
import { type DoubleDouble, doubleDouble } from '../precise/double-double.ts';
import { bitsIn, FixedPoint } from '../precise/fixed-point.ts';
import { type DependenceTest, type LeastNorm, prepareLeastNorm } from '../precise/least-norm.ts';
import type { Moments } from '../precise/moments.ts';
import { PreciseSubproblem } from '../precise/subproblem.ts';
import { once, type Task } from '../task.ts';
import type { Design, Goal, Solution } from './design.ts';
import { exactColumns, preciseMoments } from './precise-moments.ts';

/** Standard deviations are rounded to float64, so copies in other units tie only to about this share. */
const TIE_WIDTH = 1e-12;
/** Enough for columns that differ only in their last bit. */
const LEAST_BITS = 512;

interface PreciseRoute {
  ridge(lambda: number, goal: Goal): Task<Solution>;
  search(penalty: Penalty, goal: Goal, start: Support): Task<Support>;
}

/** A column is a sum of others if it misses their sum by no more than the rounding of values of these `sizes`. */
const dependenceTest =
  (sizes: number[]): DependenceTest<DoubleDouble> =>
  (column, { row, pivot }, basis) => {
    const shares = basis.factor.backward(row);
    const size = shares.reduce(
      (sum, { high }, i) => sum + Math.abs(high) * sizes[basis.columns[i]],
      sizes[column],
    );
    return !(pivot.high > (8 * Number.EPSILON * size) ** 2);
  };

export function preciseRoute(design: Design): PreciseRoute {
  const { costs, means, spreads: givenSpreads } = design.scaling;
  const loadColumns = once(() => exactColumns(design));

  function momentsIn<N>(math: Arithmetic<N>): (goal: Goal) => Task<Moments<N>> {
    const load = once(function* () {
      return yield* preciseMoments(math, yield* loadColumns(), costs);
    });
    const known = new WeakMap<Goal, Moments<N>>();
    return function* (goal) {
      const moments = known.get(goal) ?? (yield* (yield* load())(goal));
      known.set(goal, moments);
      return moments;
    };
  }
  const quickMoments = momentsIn(doubleDouble);
  let long: { bits: number; moments: (goal: Goal) => Task<Moments<bigint>> } | undefined;
  let leastNorm: (() => Task<LeastNorm<DoubleDouble>>) | undefined;

  function longMoments(scales: number[], goal: Goal): Task<Moments<bigint>> {
    const bits =
      256 * Math.ceil((LEAST_BITS + 2 * bitsIn([...scales, Math.min(...costs), Math.max(...costs)])) / 256);
    if (!long || long.bits < bits) long = { bits, moments: momentsIn(new FixedPoint(bits)) };
    return long.moments(goal);
  }

  return {
    *ridge(lambda, goal) {
      const { spreads } = yield* loadColumns();
      const moments = yield* quickMoments(goal);
      const sizes = spreads.map((spread, j) => spread * (1 + Math.abs(means[j]) / givenSpreads[j]));
      leastNorm ??= once(() => prepareLeastNorm(moments, design.rowCount - 1, dependenceTest(sizes)));
      const { columns: basis, solve } = yield* leastNorm();
      const { weights, condition } = yield* solve(lambda, moments.cross);
      let rounded = weights.map(({ high }) => high);
      // Choosing the least norm compares the columns' units, which magnifies rounding by their squared ratio.
      const isUnique = basis.length === costs.length;
      const unitRatio = isUnique ? 1 : Math.max(...costs) / Math.min(...costs);
      if (!(condition * unitRatio ** 2 < 1e24)) {
        const exact = yield* longMoments([lambda, goal.spread], goal);
        const again = yield* prepareLeastNorm(exact, basis.length, (column) => !basis.includes(column));
        rounded = (yield* again.solve(lambda, exact.cross)).weights.map((weight) =>
          exact.math.toNumber(weight),
        );
      }
      return {
        columns: indicesBelow(costs.length),
        weights: rounded.map((weight, j) => weight * spreads[j]),
        isLeastNorm: lambda === 0 && !isUnique,
      };
    },

    *search(penalty, goal, start) {
      const { spreads } = yield* loadColumns();
      const rescaled = (support: Support, power: number): Support => ({
        ...support,
        weights: support.columns.map((j, i) => support.weights[i] * spreads[j] ** power),
      });
      const searchIn = <N>(problem: PreciseSubproblem<N>): Task<Support | undefined> => {
        problem.setPenalty(penalty, TIE_WIDTH);
        return findSupport(problem, rescaled(start, -1));
      };

      const quick = new PreciseSubproblem(yield* quickMoments(goal));
      let found = yield* searchIn(quick);
      const errors = found && errorsIn(quick.moments, quick, penalty);
      if (!errors || !areZerosSure(quick, errors)) {
        const exact = yield* longMoments([penalty.lambda, penalty.l1Ratio, goal.spread], goal);
        found = yield* searchIn(new PreciseSubproblem(exact));
      }
      if (!found) throw new Error('the search for zero weights did not settle');
      return rescaled(found, 1);
    },
  };
}
