import { addCombination, dotEach, indicesBelow, zeros } from '../linear/kernels.ts';
import type { Covariances } from './design.ts';
import { screeningGauge } from './screening.ts';

export const isWide = (rowCount: number, columnCount: number): boolean =>
  columnCount > Math.max(rowCount, 64);

/** C = XᵀX / n for more columns than rows, where a sparse fit needs only a corner of it. `target` is centred. */
export function wideCovariances(
  columns: Float64Array[],
  variances: Float64Array,
  n: number,
  target?: Float64Array,
): Covariances {
  const everyColumn = indicesBelow(columns.length);
  /** Columns are numbered as they are first asked for, and known[a][b] is the entry for numbers b ≤ a, or NaN. */
  const numbers = new Int32Array(columns.length).fill(-1);
  const known: Float64Array[] = [];

  /** Gives the positions of the entries that are not known yet. */
  function recall(row: Float64Array, own: number, others: readonly number[]): number[] {
    const missing: number[] = [];
    for (let i = 0; i < others.length; i++) {
      const other = numbers[others[i]];
      row[i] = own > other ? known[own][other] : known[other][own];
      if (Number.isNaN(row[i])) missing.push(i);
    }
    return missing;
  }

  return {
    variances,

    *fill(row, column, others) {
      if (numbers[column] < 0) numbers[column] = known.push(zeros(known.length + 1).fill(NaN)) - 1;
      const own = numbers[column];
      const missing = recall(row, own, others);
      if (missing.length === 0) return;
      const fresh = yield* dotEach(
        missing.map((i) => columns[others[i]]),
        columns[column],
        1 / n,
      );
      for (let k = 0; k < missing.length; k++) {
        const i = missing[k];
        const other = numbers[others[i]];
        row[i] = known[Math.max(own, other)][Math.min(own, other)] = fresh[k];
      }
    },

    *times(vector) {
      const fitted = new Float64Array(n);
      yield* addCombination(fitted, columns, everyColumn, vector);
      return yield* dotEach(columns, fitted, 1 / n);
    },

    gauge: ({ cross }) =>
      target
        ? screeningGauge(columns, variances, target, new Float64Array(columns.length))
        : screeningGauge(columns, variances, new Float64Array(n), cross),
  };
}
