import { zeroVectors } from '../linear/kernels.ts';
import { pick, rowsBut, summarise } from '../rows.ts';
import { inSlices, type Task } from '../task.ts';

/** How the solvers see a table: only the columns that vary, each as (value − mean) / spread. */
export interface Scaling {
  /** Where each one stands in the table. */
  sources: number[];
  means: number[];
  /** Standard deviations, with missing values at the mean. */
  spreads: number[];
  /** What the penalty charges for a weight of 1 on the scaled column. */
  costs: Float64Array;
  standardise: boolean;
}

type Measures = Pick<Scaling, 'sources' | 'means' | 'spreads'>;

export function scalingOf(columns: Measures, standardise: boolean): Scaling {
  const { sources, means, spreads } = columns;
  return {
    sources,
    means,
    spreads,
    costs: new Float64Array(spreads).map((spread) => (standardise ? 1 : 1 / spread)),
    standardise,
  };
}

/** A scaled copy of some of the rows, or all of them. */
export function* scaleColumns(
  given: Float64Array[],
  standardise: boolean,
  rows = rowsBut(given[0].length),
): Task<{ scaling: Scaling; columns: Float64Array[] }> {
  const n = rows.length;
  const room = zeroVectors(given.length, n);
  const found: Measures = { sources: [], means: [], spreads: [] };
  yield* inSlices(given.length, 10 * n, (from, to) => {
    for (let source = from; source < to; source++) {
      const column = room[found.sources.length];
      const measured = scalePlain(column, given[source], rows) ?? scaleAny(pick(given[source], rows, column));
      if (!measured) continue;
      found.sources.push(source);
      found.means.push(measured.mean);
      found.spreads.push(measured.spread);
    }
  });
  return { scaling: scalingOf(found, standardise), columns: room.slice(0, found.sources.length) };
}

interface Measured {
  mean: number;
  spread: number;
}

/** The quick way for most columns. Gives nothing if values are missing, huge, tiny or nearly constant. */
// prettier-ignore
function scalePlain(column: Float64Array, values: Float64Array, rows: Int32Array): Measured | undefined {
  const n = rows.length, origin = values[rows[0]];
  // The loops take two rows a turn. An odd row is the first, which adds nothing to a sum measured from it.
  const odd = n % 2;
  let sum = 0;
  for (let i = odd; i < n; i += 2) sum += ((column[i] = values[rows[i]]) - origin) + ((column[i + 1] = values[rows[i + 1]]) - origin);
  const mean = origin + sum / n;
  let squares = odd * (origin - mean) * (origin - mean);
  for (let i = odd; i < n; i += 2) {
    const a = column[i] - mean, b = column[i + 1] - mean;
    squares += a * a + b * b;
  }
  const spread = Math.sqrt(squares / n), scale = 1 / spread;
  if (!(spread > 1e-100 + 1e-12 * Math.abs(mean) && spread < 1e100)) return undefined;
  if (odd) column[0] = (origin - mean) * scale;
  for (let i = odd; i < n; i += 2) {
    column[i] = (column[i] - mean) * scale;
    column[i + 1] = (column[i + 1] - mean) * scale;
  }
  return { mean, spread };
}

/** In place. Gives nothing for a constant column. */
function scaleAny(column: Float64Array): Measured | undefined {
  const { mean, range } = summarise(column);
  if (range === 0) return undefined;
  // Dividing by the range first keeps the squares of huge and tiny values within float64.
  const overRange = 1 / range;
  let squares = 0;
  for (let i = 0; i < column.length; i++) {
    const value = Number.isNaN(column[i]) ? 0 : (column[i] - mean) * overRange;
    column[i] = value;
    squares += value * value;
  }
  const overSpread = Math.sqrt(column.length / squares);
  for (let i = 0; i < column.length; i++) column[i] *= overSpread;
  return { mean, spread: range / overSpread };
}
