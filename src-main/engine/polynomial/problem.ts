// A polynomial in one x. Each fit is tried with 32 digits, and done again with as many as it takes if those fall short.
import { findSupport, type Support, WarmStart } from '../active-set.ts';
import type { Fit, Penalty, Rows } from '../model.ts';
import { areZerosSure, errorsIn } from '../precise/certificate.ts';
import { doubleDouble } from '../precise/double-double.ts';
import { bitsIn, FixedPoint } from '../precise/fixed-point.ts';
import { type LeastNorm, prepareLeastNorm } from '../precise/least-norm.ts';
import type { Moments } from '../precise/moments.ts';
import { PreciseSubproblem } from '../precise/subproblem.ts';
import { type Problem, rangeFrom, type Solver, walkPath } from '../problem.ts';
import { pickRows, rowsBut } from '../rows.ts';
import { scorePath } from '../scoring.ts';
import { once, type Task } from '../task.ts';
import { curveFit } from './curve.ts';
import { type PowerMoments, powerMoments } from './moments.ts';
import { conditionBits, describePoints } from './points.ts';

export function* polynomialProblem(rows: Rows, degree: number, standardise: boolean): Task<Problem> {
  const points = describePoints(rows, degree, standardise);
  const moments = yield* powerMoments(doubleDouble, points);
  const everyColumn = points.powers.map((_, column) => column);
  const isLevel = points.rank === 0 || points.y.every((value) => value === points.y[0]);
  const longMoments = new Map<number, () => Task<PowerMoments<bigint>>>();
  let knownConditionBits: number | undefined;

  const leastNormOf = <N>(of: Moments<N>): Task<LeastNorm<N>> =>
    prepareLeastNorm(of, points.rank, () => false);

  /** Enough bits for the worst that the points and the penalty can do, with a hundred to spare for telling ties. */
  function precisionFor({ lambda, l1Ratio }: Penalty): { bits: number; tieWidth: number } {
    const condition = (knownConditionBits ??= conditionBits(points));
    const yRange = points.y.reduce((most, value) => Math.max(most, Math.abs(value / 2 - points.y[0] / 2)), 0);
    const scaleBits = bitsIn([lambda, l1Ratio, 1 - l1Ratio, yRange, yRange]);
    const bits = 256 * Math.ceil((4 * condition + scaleBits + 160) / 256);
    return { bits, tieWidth: 2 ** -Math.min(1000, 100 + condition) };
  }

  function createSolver(): Solver {
    const quick = new PreciseSubproblem(moments);
    let long: { bits: number; moments: PowerMoments<bigint>; problem: PreciseSubproblem<bigint> } | undefined;
    const start = new WarmStart();

    function* optimise<N>(
      problem: PreciseSubproblem<N>,
      penalty: Penalty,
      tieWidth: number,
    ): Task<Support | undefined> {
      problem.setPenalty(penalty, tieWidth);
      if (penalty.l1Ratio > 0) return yield* findSupport(problem, start.for(penalty));
      yield* problem.solve(everyColumn, []);
      return start.for(penalty);
    }

    function* fitQuickly(penalty: Penalty): Task<Fit | undefined> {
      if (penalty.lambda === 0) {
        const { columns, factor, solve } = yield* leastNormOf(moments);
        const { weights, condition } = yield* solve(0, moments.cross);
        const solved = { factor, columns, weights };
        return (
          errorsIn(moments, solved, penalty, condition) &&
          curveFit(points, penalty, { moments, columns: everyColumn, weights })
        );
      }
      const found = yield* optimise(quick, penalty, 0);
      const errors = found && errorsIn(moments, quick, penalty);
      if (!errors || (penalty.l1Ratio > 0 && !areZerosSure(quick, errors))) return undefined;
      start.keep(penalty, found);
      return curveFit(points, penalty, { moments, columns: quick.columns, weights: quick.weights });
    }

    function* fitSurely(penalty: Penalty): Task<Fit> {
      const { bits, tieWidth } = precisionFor(penalty);
      if (!long || long.bits < bits) {
        const load = longMoments.get(bits) ?? once(() => powerMoments(new FixedPoint(bits), points));
        longMoments.set(bits, load);
        const loaded = yield* load();
        long = { bits, moments: loaded, problem: new PreciseSubproblem(loaded) };
      }
      const { problem } = long;
      if (penalty.lambda === 0) {
        const { weights } = yield* (yield* leastNormOf(problem.moments)).solve(0, problem.moments.cross);
        return curveFit(points, penalty, { moments: long.moments, columns: everyColumn, weights });
      }
      const found = yield* optimise(problem, penalty, tieWidth);
      if (!found) throw new Error('the search for zero weights did not settle');
      start.keep(penalty, found);
      return curveFit(points, penalty, {
        moments: long.moments,
        columns: problem.columns,
        weights: problem.weights,
      });
    }

    return function* (penalty) {
      if (isLevel) return curveFit(points, penalty, { moments, columns: [], weights: [] });
      return (yield* fitQuickly(penalty)) ?? (yield* fitSurely(penalty));
    };
  }

  const unpenalised = once(() => createSolver()({ lambda: 0, l1Ratio: 0 }));
  const pulls = moments.cross.map(({ high }, j) => Math.abs(high) / moments.units[j].high);
  const variance = moments.targetVariance.high;
  // A strong ridge gives each power the weight pull / (λ · unit), and no power is above 1 on the plot.
  const ridgeReach =
    pulls.reduce((sum, pull, j) => sum + pull / moments.units[j].high, 0) / Math.sqrt(variance);
  return {
    createSolver,
    *heldOutErrors(heldOut, { lambdas, l1Ratio, measure }) {
      const kept = yield* pickRows(rows, rowsBut(rows.target.length, heldOut));
      const solve = (yield* polynomialProblem(kept, degree, standardise)).createSolver();
      return yield* scorePath(
        yield* walkPath(solve, lambdas, l1Ratio),
        yield* pickRows(rows, heldOut),
        'squared',
        measure,
      );
    },
    lambdaRange: (l1Ratio) =>
      rangeFrom(
        { strongestPull: Math.max(0, ...pulls), ridgeReach, lossAtStake: variance / 10, unpenalised },
        l1Ratio,
      ),
  };
}
