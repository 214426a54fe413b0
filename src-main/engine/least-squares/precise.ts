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
import { inSlices, once, type Task } from '../task.ts';
import { COPY_WIDTH, forgivesTies, type Goal, type Solution } from './design.ts';
import { exactColumns, preciseMoments, type Source } from './precise-moments.ts';

/** Enough for columns that differ only in their last bit. */
const LEAST_BITS = 512;
/** A pull that matches its threshold to this many bits is equal to it. */
const TIE_BITS = 200;
/** The columns before a near copy leave less than one part in this many of its variance unexplained. */
const NEAR_COPY = 1e3;

interface PreciseRoute {
  ridge(lambda: number, goal: Goal): Task<Solution>;
  search(penalty: Penalty, goal: Goal, start: Support): Task<Support>;
  /** Independent columns that allow the same fits. A near copy is replaced by what sets it apart. */
  distinctColumns(goal: Goal): Task<Float64Array[]>;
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

export function preciseRoute(design: Source): PreciseRoute {
  const { costs, means, spreads: givenSpreads } = design.scaling;
  const loadColumns = once(() => exactColumns(design));

  function momentsIn<N>(math: Arithmetic<N>): (goal: Goal) => Task<Moments<N>> {
    const load = once(function* () {
      return yield* preciseMoments(math, yield* loadColumns(), design);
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

  /** It is the same for every goal. */
  function leastNormFor(goal: Goal): Task<LeastNorm<DoubleDouble>> {
    leastNorm ??= once(function* () {
      const { spreads } = yield* loadColumns();
      const sizes = spreads.map((spread, j) => spread * (1 + Math.abs(means[j]) / givenSpreads[j]));
      return yield* prepareLeastNorm(yield* quickMoments(goal), design.rowCount - 1, dependenceTest(sizes));
    });
    return leastNorm();
  }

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
      const { columns: basis, solve } = yield* leastNormFor(goal);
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
        isDelicate: true,
      };
    },

    *distinctColumns(goal) {
      const { columns: basis, factor } = yield* leastNormFor(goal);
      const { columns } = yield* loadColumns();
      const { zero, one } = doubleDouble;
      const distinct = basis.map((j) => columns[j]);
      for (const [k, { high }] of factor.inversePivots.entries()) {
        if (high < NEAR_COPY) continue;
        const shares = factor.backward([...new Array<DoubleDouble>(k).fill(zero), one]);
        const differenceAt = (row: number, origin: DoubleDouble): DoubleDouble => {
          const values = shares.map((_, i) => doubleDouble.of(columns[basis[i]][row]));
          return doubleDouble.minusDot(origin, shares, values, 0, shares.length);
        };
        const origin = doubleDouble.subtract(zero, differenceAt(0, zero));
        const differences = (distinct[k] = new Float64Array(design.rowCount));
        yield* inSlices(differences.length, 2 * doubleDouble.cost * shares.length, (from, to) => {
          for (let row = from; row < to; row++) differences[row] = differenceAt(row, origin).high;
        });
      }
      return distinct;
    },

    *search(penalty, goal, start) {
      const { spreads } = yield* loadColumns();
      const rescaled = (support: Support, power: number): Support => ({
        ...support,
        weights: support.columns.map((j, i) => support.weights[i] * spreads[j] ** power),
      });
      const searchIn = <N>(problem: PreciseSubproblem<N>, tieWidth: number): Task<Support | undefined> => {
        problem.setPenalty(penalty, tieWidth, COPY_WIDTH);
        return findSupport(problem, rescaled(start, -1));
      };

      const isLenient = forgivesTies(design, goal);
      const quick = new PreciseSubproblem(yield* quickMoments(goal));
      let found = yield* searchIn(quick, COPY_WIDTH);
      const errors = found && errorsIn(quick.moments, quick, penalty);
      if (!errors || !areZerosSure(quick, errors, isLenient ? COPY_WIDTH : 0)) {
        const scales = [penalty.lambda, penalty.l1Ratio, goal.spread];
        const tieWidth = isLenient ? COPY_WIDTH : 2 ** -Math.min(1000, TIE_BITS + bitsIn(scales));
        found = yield* searchIn(new PreciseSubproblem(yield* longMoments(scales, goal)), tieWidth);
      }
      if (!found) throw new Error('the search for zero weights did not settle');
      return rescaled(found, 1);
    },
  };
}
