import { addCombination, dotEach, indicesBelow } from '../linear/kernels.ts';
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
  const entry = (a: number, b: number): number => (a > b ? known[a][b] : known[b][a]);
  return {
    variances,

    *fill(row, column, others) {
      if (numbers[column] < 0) numbers[column] = known.push(new Float64Array(known.length + 1).fill(NaN)) - 1;
      const own = numbers[column];
      const missing = others.filter((j) => Number.isNaN(entry(own, numbers[j])));
      const fresh = yield* dotEach(
        missing.map((j) => columns[j]),
        columns[column],
        1 / n,
      );
      missing.forEach((j, i) => (known[Math.max(own, numbers[j])][Math.min(own, numbers[j])] = fresh[i]));
      for (let i = 0; i < others.length; i++) row[i] = entry(own, numbers[others[i]]);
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
