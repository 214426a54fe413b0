import { zeroVectors } from '../linear/kernels.ts';
import { pick, summarise } from '../rows.ts';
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
  rows?: Int32Array,
): Task<{ scaling: Scaling; columns: Float64Array[] }> {
  const n = (rows ?? given[0]).length;
  const room = zeroVectors(given.length, n);
  const found: Measures = { sources: [], means: [], spreads: [] };
  yield* inSlices(given.length, 10 * n, (from, to) => {
    for (let source = from; source < to; source++) {
      const column = room[found.sources.length];
      if (rows) pick(given[source], rows, column);
      else column.set(given[source]);
      const { mean, range } = summarise(column);
      if (range === 0) continue;
      found.sources.push(source);
      found.means.push(mean);
      found.spreads.push(standardiseInPlace(column, mean, range));
    }
  });
  return { scaling: scalingOf(found, standardise), columns: room.slice(0, found.sources.length) };
}

function standardiseInPlace(column: Float64Array, mean: number, range: number): number {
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
  return range / overSpread;
}
