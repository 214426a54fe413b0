import type { Fit, Fitter, Model, Penalty, Rows } from './model.ts';
import { polynomialProblem } from './polynomial/problem.ts';
import type { Problem, Solver } from './problem.ts';
import { Refusal } from './refusal.ts';
import { checkTarget } from './rows.ts';
import { tableProblem } from './table/problem.ts';
import { isPauseDue, type Task } from './task.ts';

export function* createFitter(rows: Rows, model: Model): Task<Fitter> {
  checkTarget(rows.target, model.loss);
  if (model.loss !== 'squared') throw new Refusal('Classifiers cannot be fitted yet.');
  return fitterFor(
    model.degree === undefined
      ? yield* tableProblem(rows, model.standardise)
      : yield* polynomialProblem(rows, model.degree, model.standardise),
  );
}

function checkPenalty({ lambda, l1Ratio }: Penalty): void {
  if (!(lambda >= 0 && lambda < Infinity))
    throw new Refusal(`λ must be a number from 0 upwards, not ${lambda}.`);
  if (!(l1Ratio >= 0 && l1Ratio <= 1)) throw new Refusal(`The L1 ratio must be from 0 to 1, not ${l1Ratio}.`);
}

export function fitterFor(problem: Problem): Fitter {
  let idle: Solver | undefined;
  return {
    *fit(penalty) {
      checkPenalty(penalty);
      // The warm solver is taken, and put back only when whole, so tasks can overlap or be dropped.
      const solve = idle ?? problem.createSolver();
      idle = undefined;
      const fit = yield* solve(penalty);
      idle = solve;
      return fit;
    },

    *path(lambdas, l1Ratio) {
      for (const lambda of lambdas) checkPenalty({ lambda, l1Ratio });
      const solve = problem.createSolver();
      const fits = new Array<Fit>(lambdas.length);
      const strongestFirst = lambdas.map((_, i) => i).sort((a, b) => lambdas[b] - lambdas[a]);
      for (const [done, i] of strongestFirst.entries()) {
        const fitting = solve({ lambda: lambdas[i], l1Ratio });
        let step = fitting.next();
        for (; !step.done; step = fitting.next()) yield done / lambdas.length;
        fits[i] = step.value;
        if (isPauseDue(10_000)) yield (done + 1) / lambdas.length;
      }
      return fits;
    },

    *lambdaRange(l1Ratio) {
      checkPenalty({ lambda: 0, l1Ratio });
      return yield* problem.lambdaRange(l1Ratio);
    },
  };
}
