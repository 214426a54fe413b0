import type { LambdaRange, Loss, Penalty, Rows } from '../model.ts';
import { type Problem, type Solver, walkPath } from '../problem.ts';
import { pickRows } from '../rows.ts';
import { meanError } from '../scoring.ts';
import { isPauseDue, once, type Task } from '../task.ts';
import { type FittedLine, type Line, lineFit, predictRows } from './prediction.ts';
import type { Scaling } from './scaling.ts';

/** A linear model of one set of rows, in scaled units. */
export interface LineModel {
  scaling: Scaling;
  createSolver(): Solver<FittedLine>;
  lambdaRange(l1Ratio: number): Task<LambdaRange>;
  /** The training loss, where it can be had without the rows. */
  quickLoss?(line: Line, penalty: Penalty): number | undefined;
}

export interface TableModels {
  whole: LineModel;
  /** `quickLoss` is the loss on the held-out rows, where it can be had without them. */
  without(heldOut: Int32Array): Task<{ model: LineModel; quickLoss?(line: Line): number | undefined }>;
}

export function tableProblem(rows: Rows, loss: Loss, { whole, without }: TableModels): Problem {
  return {
    lambdaRange: whole.lambdaRange,

    createSolver() {
      const solve = whole.createSolver();
      return function* (penalty) {
        const line = yield* solve(penalty);
        const trainingLoss =
          whole.quickLoss?.(line, penalty) ??
          meanError(yield* predictRows(whole.scaling, line, rows.columns), rows.target, loss, 'loss');
        return lineFit(whole.scaling, rows.columns.length, penalty, line, trainingLoss);
      };
    },

    *heldOutErrors(heldOut, { lambdas, l1Ratio, measure }) {
      const { model, quickLoss } = yield* without(heldOut);
      const loadRows = once(() => pickRows(rows, heldOut));
      const solve = model.createSolver();
      function* errorAt(penalty: Penalty): Task<number> {
        const line = yield* solve(penalty);
        const quick = measure === 'loss' ? quickLoss?.(line) : undefined;
        if (isPauseDue(line.columns.length ** 2)) yield;
        if (quick !== undefined) return quick;
        const { columns, target } = yield* loadRows();
        return meanError(yield* predictRows(model.scaling, line, columns), target, loss, measure);
      }
      return Float64Array.from(yield* walkPath(errorAt, lambdas, l1Ratio));
    },
  };
}
