import { addCombination, dot, dotEach, indicesBelow } from '../linear/kernels.ts';
import { isPauseDue } from '../task.ts';
import type { Covariances } from './design.ts';
import { screeningGauge } from './screening.ts';

export const isWide = (rowCount: number, columnCount: number): boolean =>
  columnCount > Math.max(rowCount, 64);

/** C = XᵀX / n for more columns than rows, where a sparse fit needs only a corner of it. `target` is centred. */
export function wideCovariances(columns: Float64Array[], n: number, target?: Float64Array): Covariances {
  const everyColumn = indicesBelow(columns.length);
  /** Columns are numbered as they are first asked for, and known[a][b] is the entry for numbers b ≤ a, or NaN. */
  const numbers = new Int32Array(columns.length).fill(-1);
  const known: Float64Array[] = [];
  return {
    variances: new Float64Array(columns.length).map((_, j) => dot(columns[j], columns[j]) / n),

    *fill(row, column, others) {
      if (numbers[column] < 0) numbers[column] = known.push(new Float64Array(known.length + 1).fill(NaN)) - 1;
      const own = numbers[column];
      for (let i = 0; i < others.length; i++) {
        const other = numbers[others[i]];
        const entries = known[Math.max(own, other)];
        const at = Math.min(own, other);
        if (Number.isNaN(entries[at])) {
          entries[at] = dot(columns[column], columns[others[i]]) / n;
          if (isPauseDue(n)) yield;
        }
        row[i] = entries[at];
      }
    },

    *times(vector) {
      const fitted = new Float64Array(n);
      yield* addCombination(fitted, columns, everyColumn, vector);
      return yield* dotEach(columns, fitted, 1 / n);
    },

    gauge: ({ cross }) =>
      target
        ? screeningGauge(columns, target, new Float64Array(columns.length))
        : screeningGauge(columns, new Float64Array(n), cross),
  };
}
