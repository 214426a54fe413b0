import type { Columns } from '../linear/columns.ts';
import { addCombination } from '../linear/kernels.ts';
import type { Fit, LambdaRange, Loss, Rows } from '../model.ts';
import type { Problem, Solver } from '../problem.ts';
import { meanError } from '../scoring.ts';
import { isPauseDue, once, type Task } from '../task.ts';
import { type FittedLine, type Line, lineFit, predictRows } from './prediction.ts';
import { scaledRows, type Scaling } from './scaling.ts';
import { favourEarliest, isTied } from './ties.ts';

/** A linear model of some of a table's rows, in scaled units. */
export interface LinearModel {
  scaling: Scaling;
  /** The scaled columns, if it holds them. */
  scaled?: Columns;
  createSolver(start?: Fit): Solver<FittedLine>;
  /** The mean loss, where it can be had without the rows: on the held-out rows if there are any, or else on all. */
  lossOf?(line: Line): number | undefined;
}

export interface TableModels extends Pick<Problem, 'foldSize' | 'degreesOfFreedom'> {
  whole: LinearModel;
  without(heldOut: Int32Array): Task<LinearModel>;
  lambdaRange(l1Ratio: number): Task<LambdaRange>;
}

export function tableProblem(rows: Rows, loss: Loss, models: TableModels): Problem {
  const { whole, without, lambdaRange, foldSize } = models;
  function* scoresOf(line: Line): Task<Float64Array> {
    if (!whole.scaled) return yield* predictRows(whole.scaling, line, rows.columns);
    const scores = new Float64Array(rows.target.length).fill(line.offset);
    yield* whole.scaled.addTo(scores, line.columns, line.weights);
    return scores;
  }

  return {
    lambdaRange,
    foldSize,
    degreesOfFreedom: models.degreesOfFreedom,

    createSolver(start) {
      const solve = whole.createSolver(start);
      return function* (penalty, checksTies) {
        const line = yield* solve(penalty);
        const trainingLoss =
          whole.lossOf?.(line) ?? meanError(yield* scoresOf(line), rows.target, loss, 'loss');
        const chosen = favourEarliest(whole.scaling, line, rows.columns);
        const result = lineFit(whole.scaling, rows.columns.length, penalty, chosen, trainingLoss);
        return { result, isTied: checksTies && (yield* isTied(whole.scaling, line, rows.columns)) };
      };
    },

    *without(heldOut, measure) {
      const model = yield* without(heldOut);
      const loadRows = once(() => scaledRows(rows, heldOut, model.scaling));
      return () => {
        const solve = model.createSolver();
        return function* (penalty, checksTies) {
          const line = yield* solve(penalty);
          let result = measure === 'loss' ? model.lossOf?.(line) : undefined;
          if (isPauseDue(line.columns.length ** 2)) yield;
          if (result === undefined) {
            const { columns, target } = yield* loadRows();
            const scores = new Float64Array(target.length).fill(line.offset);
            yield* addCombination(scores, columns, line.columns, line.weights);
            result = meanError(scores, target, loss, measure);
          }
          return { result, isTied: checksTies && (yield* isTied(model.scaling, line, rows.columns)) };
        };
      };
    },
  };
}
