// With more columns than rows, ridge's weights lie in the span of the rows: any other part would add to the penalty
// and change no score. Turning the columns onto an orthonormal basis of that span leaves the penalty as it is,
// and leaves no more columns than rows.
import { addCombination, dot, dotEach, indicesBelow, zeroVectors } from '../linear/kernels.ts';
import type { Solver } from '../problem.ts';
import type { FittedLine } from '../table/prediction.ts';
import { scaleColumns } from '../table/scaling.ts';
import type { Task } from '../task.ts';
import type { Classes } from './curvature.ts';

interface RowSpan {
  classes: Classes;
  /** Makes a solver for the turned classes answer for the original ones. */
  turnBack(solve: Solver<FittedLine>): Solver<FittedLine>;
}

/** Columns in very different units would lose the smaller ones to rounding when they are mixed. */
export const canTurn = ({ scaling: { costs } }: Classes): boolean =>
  Math.max(...costs) < 1e4 * Math.min(...costs);

export function* rowSpanOf(original: Classes): Task<RowSpan> {
  const {
    columns,
    sides,
    scaling: { costs },
  } = original;
  const basis: Float64Array[] = [];
  const turned = zeroVectors(sides.length, sides.length);
  for (let i = 0; i < sides.length; i++) {
    const row = costs.map((cost, j) => columns[j][i] / cost);
    const wholeLength = Math.sqrt(dot(row, row));
    // Gram–Schmidt, twice over, which is enough in float64.
    for (let pass = 0; pass < 2; pass++) {
      const shares = yield* dotEach(basis, row);
      yield* addCombination(row, basis, indicesBelow(basis.length), shares, -1);
      shares.forEach((share, k) => (turned[k][i] += share));
    }
    const length = Math.sqrt(dot(row, row));
    if (!(length > 1e-11 * wholeLength)) continue;
    turned[basis.length][i] = length;
    basis.push(row.map((value) => value / length));
  }

  const rows = { columns: turned.slice(0, basis.length), target: sides };
  const scaled = yield* scaleColumns(rows.columns, false);
  const { sources, spreads } = scaled.scaling;
  const everyColumn = indicesBelow(costs.length);
  return {
    classes: { ...original, ...scaled, table: rows, kept: undefined },
    turnBack: (solve) =>
      function* (penalty) {
        const line = yield* solve(penalty);
        const weights = new Float64Array(costs.length);
        const along = line.columns.map((k, i) => line.weights[i] / spreads[k]);
        yield* addCombination(
          weights,
          basis,
          line.columns.map((k) => sources[k]),
          along,
        );
        for (let j = 0; j < costs.length; j++) weights[j] /= costs[j];
        return { columns: everyColumn, weights, offset: line.offset, isLeastNorm: penalty.lambda === 0 };
      },
  };
}
