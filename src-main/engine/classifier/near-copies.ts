// The unpenalised logistic fit when some columns are nearly sums of others.
//
// Such columns get huge weights that cancel, and the scores keep too few digits to tell whether the classes are
// separable. Without a penalty any columns that allow the same scores will do. So fit well-separated ones,
// and then find the weights that give those scores.
import type { Goal } from '../least-squares/design.ts';
import { preciseRoute } from '../least-squares/precise.ts';
import { largestIn, sumOf } from '../linear/kernels.ts';
import type { Solver } from '../problem.ts';
import { type FittedLine, predictRows } from '../table/prediction.ts';
import { scaleColumns } from '../table/scaling.ts';
import type { Task } from '../task.ts';
import type { Classes } from './curvature.ts';

export function* fitNearCopies(
  classes: Classes,
  solverFor: (classes: Classes) => Solver<FittedLine>,
): Task<FittedLine> {
  const { sides } = classes;
  const route = preciseRoute({ ...classes, rowCount: sides.length });
  const none = new Float64Array(classes.columns.length);
  const goalOf = (residuals: Float64Array): Goal => ({
    cross: none,
    spread: largestIn(residuals),
    origin: { weights: none, residuals, scale: 1 },
  });

  const table = { columns: yield* route.distinctColumns(goalOf(sides)), target: sides };
  const scaled = yield* scaleColumns(table.columns, true);
  const line = yield* solverFor({ ...classes, ...scaled, table, kept: undefined })({ lambda: 0, l1Ratio: 0 });
  const scores = yield* predictRows(scaled.scaling, line, table.columns);
  return { ...(yield* route.ridge(0, goalOf(scores))), offset: sumOf(scores) / scores.length };
}
