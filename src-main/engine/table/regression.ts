import type { Design, Goal } from '../least-squares/design.ts';
import { prepareLeastSquares } from '../least-squares/routes.ts';
import { wideCovariances } from '../least-squares/wide.ts';
import { dot, dotEach, largestIn } from '../linear/kernels.ts';
import type { Fit, Rows } from '../model.ts';
import { rangeFrom } from '../problem.ts';
import { pick, summarise } from '../rows.ts';
import { once, type Task } from '../task.ts';
import type { LineModel } from './problem.ts';
import { scaleColumns } from './scaling.ts';

/** Least squares on one set of rows. `goal.spread` is the target's standard deviation. */
export function regression(design: Design, goal: Goal, targetMean: number): LineModel {
  const { scaling, covariances } = design;
  const createLeastSquares = prepareLeastSquares(design);
  const variance = goal.spread ** 2;
  // The range of λ needs this too, and on many columns it is the slowest fit of all.
  const leastSquares = once(() => createLeastSquares()({ lambda: 0, l1Ratio: 0 }, goal));
  function* unpenalised(): Task<Pick<Fit, 'penalisedWeights'>> {
    const { weights } = yield* leastSquares();
    return { penalisedWeights: scaling.costs.map((cost, j) => cost * weights[j]) };
  }

  return {
    scaling,

    createSolver() {
      const solve = createLeastSquares();
      return function* (penalty) {
        const { columns, weights, isLeastNorm, isDelicate } = yield* penalty.lambda === 0
          ? leastSquares()
          : solve(penalty, goal);
        return { columns, weights, isLeastNorm, isDelicate, offset: targetMean };
      };
    },

    // At the optimum the loss follows from the moments, unless it is too small to survive the subtraction.
    quickLoss({ columns, weights }, { lambda, l1Ratio }) {
      let loss = variance;
      let terms = goal.spread;
      columns.forEach((j, i) => {
        const size = Math.abs(weights[i]) * scaling.costs[j];
        loss -= weights[i] * goal.cross[j] + lambda * size * (l1Ratio / 2 + (1 - l1Ratio) * size);
        terms += Math.abs(weights[i]);
      });
      return survivesRounding(loss, terms) ? loss : undefined;
    },

    *lambdaRange(l1Ratio) {
      const pulls = goal.cross.map((cross, j) => cross / scaling.costs[j]);
      const strongestPull = largestIn(pulls);
      // A strong ridge gives the weights direction / λ.
      const direction = pulls.map((pull, j) => pull / scaling.costs[j]);
      const ridgeReach = dot(direction, yield* covariances.times(direction)) / dot(pulls, pulls);
      return yield* rangeFrom({ strongestPull, ridgeReach, lossAtStake: variance, unpenalised }, l1Ratio);
    },
  };
}

/** Whether a sum of products of terms, whose sizes add up to `terms`, still has eight good digits. */
export const survivesRounding = (sum: number, terms: number): boolean =>
  Number.EPSILON * terms * terms < 1e-8 * sum;

/** For more columns than rows. With `kept`, on those rows alone. */
export function* wideRegression(all: Rows, standardise: boolean, kept?: Int32Array): Task<LineModel> {
  const { scaling, columns } = yield* scaleColumns(all.columns, standardise, kept);
  const given = kept ? pick(all.target, kept) : all.target;
  const rowCount = given.length;
  const { mean } = summarise(given);
  const target = given.map((value) => value - mean);
  const goal = {
    cross: yield* dotEach(columns, target, 1 / rowCount),
    spread: Math.sqrt(dot(target, target) / rowCount),
  };
  return regression(
    {
      covariances: wideCovariances(
        columns,
        scaling.costs.map(() => 1),
        rowCount,
        target,
      ),
      scaling,
      rowCount,
      table: all,
      kept,
    },
    goal,
    mean,
  );
}
