import { findSupport, NO_SUPPORT } from '../active-set.ts';
import type { Fit, Penalty, Rows } from '../model.ts';
import { type DoubleDouble, doubleDouble as math } from '../precise/double-double.ts';
import { prepareLeastNorm } from '../precise/least-norm.ts';
import type { Moments } from '../precise/moments.ts';
import { PreciseSubproblem } from '../precise/subproblem.ts';
import { type Problem, rangeFrom, type Solver } from '../problem.ts';
import { meanOfKnown } from '../rows.ts';
import { meanError } from '../scoring.ts';
import { isPauseDue, once, type Task } from '../task.ts';

export function* tableProblem(rows: Rows, standardise: boolean): Task<Problem> {
  const n = rows.target.length;
  const fills = rows.columns.map(meanOfKnown);
  const filled = rows.columns.map((column, j) =>
    column.map((value) => (Number.isNaN(value) ? fills[j] : value)),
  );
  const varying = filled.flatMap((column, j) => (column.some((value) => value !== column[0]) ? [j] : []));
  const columns = varying.map((j) => filled[j]);
  const ones = new Float64Array(n).fill(1);
  const meanOf = (a: Float64Array, b: Float64Array): DoubleDouble => math.divide(math.dot(a, b), math.of(n));
  const all = [...columns, rows.target];
  const means = all.map((column) => meanOf(column, ones));
  const covariance = (i: number, j: number): DoubleDouble =>
    math.subtract(meanOf(all[i], all[j]), math.multiply(means[i], means[j]));
  const p = columns.length;
  const matrix: DoubleDouble[][] = [];
  for (let i = 0; i <= p; i++) {
    matrix.push(all.map((_, j) => (j < i ? matrix[j][i] : covariance(i, j))));
    if (isPauseDue(10 * n * p)) yield i / p;
  }
  const magnitudes = all.map((column) => Math.sqrt(meanOf(column, column).high));
  const moments: Moments<DoubleDouble> = {
    math,
    means,
    targetMean: means[p],
    targetVariance: matrix[p][p],
    cross: matrix[p].slice(0, p),
    *covariances(j) {
      yield;
      return matrix[j];
    },
    units: columns.map((_, j) => (standardise ? math.sqrt(matrix[j][j]) : math.of(1))),
    magnitudes,
    targetMagnitude: magnitudes[p],
  };
  const leastNorm = once(() =>
    prepareLeastNorm(moments, n - 1, (j, { pivot }) => pivot.high < 1e-26 * magnitudes[j] ** 2),
  );

  function toFit(
    penalty: Penalty,
    chosen: readonly number[],
    solved: DoubleDouble[],
    isLeastNorm: boolean,
  ): Fit {
    const weights = new Float64Array(fills.length);
    const penalisedWeights = weights.slice();
    chosen.forEach((j, i) => {
      weights[varying[j]] = solved[i].high;
      penalisedWeights[varying[j]] = solved[i].high * moments.units[j].high;
    });
    const intercept = weights.reduce((sum, weight, j) => sum - weight * fills[j], means[p].high);
    const predict = (given: Float64Array[]): Float64Array =>
      given[0].map((_, i) =>
        weights.reduce((sum, w, j) => sum + w * (given[j][i] - fills[j] || 0), means[p].high),
      );
    const trainingLoss = meanError(predict(rows.columns), rows.target, 'squared', 'loss');
    return { penalty, intercept, weights, penalisedWeights, trainingLoss, isLeastNorm, predict };
  }

  function createSolver(): Solver {
    const problem = new PreciseSubproblem(moments, 1e-15);
    let support = NO_SUPPORT;
    return function* (penalty) {
      if (penalty.lambda === 0 || penalty.l1Ratio === 0) {
        const { rank, solve } = yield* leastNorm();
        const { weights } = yield* solve(penalty.lambda);
        return toFit(penalty, [...columns.keys()], weights, penalty.lambda === 0 && rank < p);
      }
      problem.setPenalty(penalty);
      const found = yield* findSupport(problem, support);
      if (!found) throw new Error('the search for zero weights did not settle');
      support = found;
      return toFit(penalty, problem.columns, problem.weights, false);
    };
  }

  const scales = {
    strongestPull: Math.max(0, ...moments.cross.map(({ high }, j) => Math.abs(high) / moments.units[j].high)),
    ridgeReach: moments.units.reduce((sum, unit, j) => sum + matrix[j][j].high / unit.high ** 2, 0),
    lossAtStake: matrix[p][p].high,
    unpenalised: once(() => createSolver()({ lambda: 0, l1Ratio: 0 })),
  };
  return { createSolver, lambdaRange: (l1Ratio) => rangeFrom(scales, l1Ratio) };
}
