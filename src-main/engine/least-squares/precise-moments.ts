import { type DoubleDouble, doubleDouble as math } from '../precise/double-double.ts';
import type { Moments } from '../precise/moments.ts';
import { isPauseDue, once, type Task } from '../task.ts';
import type { Design } from './design.ts';

export interface TableMoments extends Moments<DoubleDouble> {
  /** Each column's standard deviation, in the units of these moments. */
  spreads: number[];
  /** The size of each column's values as they were given, in the same units. */
  sizes: number[];
}

/**
 * The moments of the values as they were given, to 32 digits. Covariances are worked out when first asked for.
 * Columns are moved and scaled only in ways that round nothing.
 */
export function* preciseMoments({
  scaling,
  rows: loadRows,
  rowScales,
  rowCount,
}: Design): Task<TableMoments> {
  const rows = yield* loadRows();
  const ones = rowScales ?? new Float64Array(rowCount).fill(1);
  const meanProduct = (a: Float64Array, b: Float64Array): DoubleDouble =>
    math.divide(math.dot(a, b), math.of(rowCount));
  const meanWeight = meanProduct(ones, ones);
  const scales = [...scaling.spreads].map((spread) => 2 ** -Math.round(Math.log2(spread)));

  function prepare(
    given: Float64Array,
    mean: number,
    scale: number,
  ): { values: Float64Array; mean: DoubleDouble } {
    // The difference of two numbers within a factor of two of each other is exact.
    const centre = given.some((value) => value / mean < 0.5 || value / mean > 2) ? 0 : mean;
    const values = given.map((value, i) => ((Number.isNaN(value) ? mean : value) - centre) * scale * ones[i]);
    return { values, mean: math.divide(meanProduct(values, ones), meanWeight) };
  }
  type Prepared = ReturnType<typeof prepare>;
  const covariance = (a: Prepared, b: Prepared): DoubleDouble =>
    math.subtract(meanProduct(a.values, b.values), math.multiply(math.multiply(a.mean, b.mean), meanWeight));

  const target = prepare(rows.target, rows.target[0], 1);
  const columns: Prepared[] = [];
  const cross: DoubleDouble[] = [];
  for (const [j, source] of scaling.sources.entries()) {
    columns.push(prepare(rows.columns[source], scaling.means[j], scales[j]));
    cross.push(covariance(columns[j], target));
    if (isPauseDue(3 * math.cost * rowCount)) yield j / scales.length;
  }

  const known: DoubleDouble[][] = [];
  const loaders = columns.map((column, j) =>
    once(function* () {
      const row: DoubleDouble[] = [];
      for (let i = 0; i < columns.length; i++) {
        row.push(known[i]?.[j] ?? covariance(column, columns[i]));
        if (isPauseDue(8 * rowCount)) yield;
      }
      return (known[j] = row);
    }),
  );
  const spreads = scales.map((scale, j) => scale * scaling.spreads[j]);
  return {
    math,
    cross,
    covariances: (column) => loaders[column](),
    units: spreads.map((spread, j) => math.of(spread * scaling.costs[j])),
    spreads,
    sizes: spreads.map(
      (spread, j) => (spread + Math.abs(scaling.means[j]) * scales[j]) * Math.sqrt(meanWeight.high),
    ),
  };
}
