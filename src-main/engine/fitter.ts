import { message } from '../messages/message.ts';
import { classifier } from './classifier/model.ts';
import { crossValidation, groupByFold } from './cross-validation.ts';
import { indicesBelow } from './linear/kernels.ts';
import { LOSSES } from './losses/losses.ts';
import type { CrossValidationPlan, Fit, Fitter, Model, Penalty, Rows } from './model.ts';
import { polynomialProblem } from './polynomial/problem.ts';
import { type Problem, type Solver, warmSolver } from './problem.ts';
import { Refusal } from './refusal.ts';
import { checkRows } from './rows.ts';
import { score } from './scoring.ts';
import { softmaxProblem } from './softmax/problem.ts';
import { tableProblem } from './table/problem.ts';
import { regression } from './table/regression.ts';
import { inOrder, isPauseDue, once, type Task } from './task.ts';
import { termsProblem } from './terms.ts';

/** With no more cells than this, any fit is quick. */
const SMALL = 2500;
/** Under a weaker penalty, where a fit begins can show in its last digits. */
const WEAKEST_STARTED = 1e-9;
/** A start whose total loss has risen by more has a row far on the wrong side, and is slower than none. */
const MOST_RISE = 20;

/**
 * The fitter keeps `rows`, so leave them unchanged. If it will be cross-validated, give it the plan's `foldOfRow` now:
 * one pass over a tall table then serves the whole fit and every fold.
 */
export function* createFitter(rows: Rows, model: Model, foldOfRow?: Int32Array): Task<Fitter> {
  checkRows(rows, model);
  const rowCount = rows.target.length;
  const folds = foldOfRow && groupByFold(foldOfRow, rowCount);
  const problem = yield* problemFor(rows, model, folds);
  const isSmall = rowCount * rows.columns.length <= SMALL || isCurve(rows, model);
  let idle: Solver<Fit> | undefined;
  let latest: { penalty: Penalty; fit: () => Task<Fit> } | undefined;

  const isGoodStart = (start: Fit): boolean =>
    start.penalty.lambda >= WEAKEST_STARTED &&
    rowCount * (score(start, rows, model.loss, 'loss') - start.trainingLoss) < MOST_RISE;

  function* fitWarm(penalty: Penalty, start?: Fit): Task<Fit> {
    // The warm solver is taken, and put back only when whole, so tasks can overlap or be dropped.
    const solve =
      idle ?? warmSolver(problem.createSolver, true, start && isGoodStart(start) ? start : undefined);
    idle = undefined;
    const fit = yield* solve(penalty);
    idle = solve;
    return fit;
  }

  function validation(plan: CrossValidationPlan, isWhole: boolean): ReturnType<typeof crossValidation> {
    for (const lambda of plan.lambdas) checkPenalty({ lambda, l1Ratio: plan.l1Ratio });
    const planned = folds && plan.foldOfRow === foldOfRow ? folds : groupByFold(plan.foldOfRow, rowCount);
    return crossValidation(problem, planned, plan, { isWhole, settlesTies: isSmall });
  }

  return {
    isSmall,
    degreesOfFreedom: problem.degreesOfFreedom,

    *fit({ lambda, l1Ratio }, start) {
      const penalty = checkPenalty({ lambda, l1Ratio });
      // Panels that ask for the same fit share the work, and get it to the last digit.
      if (latest?.penalty.lambda !== lambda || latest.penalty.l1Ratio !== l1Ratio)
        latest = { penalty, fit: once(() => fitWarm(penalty, start)) };
      return yield* latest.fit();
    },

    *path(lambdas, l1Ratio) {
      const solve = warmSolver(problem.createSolver, isSmall);
      const fits = new Array<Fit>(lambdas.length);
      for (const [done, i] of strongestFirst(lambdas).entries()) {
        fits[i] = yield* solve(checkPenalty({ lambda: lambdas[i], l1Ratio }));
        if (isPauseDue(10_000)) yield (done + 1) / lambdas.length;
      }
      return fits;
    },

    *crossValidate(plan) {
      const order = strongestFirst(plan.lambdas);
      const errorAt = validation({ ...plan, lambdas: order.map((i) => plan.lambdas[i]) }, true);
      const [error, standardError] = [new Float64Array(order.length), new Float64Array(order.length)];
      for (const [done, i] of order.entries())
        ({ error: error[i], standardError: standardError[i] } = yield* errorAt(done));
      return { error, standardError };
    },

    lazyPath(lambdas, l1Ratio) {
      const solve = warmSolver(problem.createSolver, isSmall);
      return inOrder((i) => solve(checkPenalty({ lambda: lambdas[i], l1Ratio })));
    },

    lazyCrossValidation: (plan) => validation(plan, false),

    lambdaRange: (l1Ratio) => problem.lambdaRange(checkPenalty({ lambda: 0, l1Ratio }).l1Ratio),
  };
}

/** Each answer is a good start for the next weaker penalty. */
const strongestFirst = (lambdas: readonly number[]): number[] =>
  indicesBelow(lambdas.length).sort((a, b) => lambdas[b] - lambdas[a]);

function checkPenalty(penalty: Penalty): Penalty {
  const { lambda, l1Ratio } = penalty;
  if (!(lambda >= 0 && lambda < Infinity))
    throw new Refusal(message('engine.badLambda', { value: String(lambda) }));
  if (!(l1Ratio >= 0 && l1Ratio <= 1))
    throw new Refusal(message('engine.badL1Ratio', { value: String(l1Ratio) }));
  return penalty;
}

const isCurve = ({ columns }: Rows, { loss, degree }: Model): boolean =>
  degree !== undefined && columns.length === 1 && !LOSSES[loss].classifier;

function* problemFor(rows: Rows, model: Model, folds?: Int32Array[]): Task<Problem> {
  const { loss, standardise, degree, classCount = 2 } = model;
  const classifierLoss = LOSSES[loss].classifier;
  if (degree === undefined) {
    if (classifierLoss && classCount > 2)
      return yield* softmaxProblem(rows, classifierLoss, classCount, standardise);
    const models = classifierLoss
      ? classifier(rows, classifierLoss, standardise)
      : regression(rows, standardise, folds);
    return tableProblem(rows, loss, yield* models);
  }
  if (isCurve(rows, model)) return polynomialProblem(rows, degree, standardise);
  return yield* termsProblem(rows, degree, (terms) =>
    problemFor(terms, { ...model, degree: undefined }, folds),
  );
}
