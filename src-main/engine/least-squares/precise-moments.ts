import type { Arithmetic } from '../precise/arithmetic.ts';
import type { Moments } from '../precise/moments.ts';
import { pickRows } from '../rows.ts';
import { isPauseDue, once, type Task } from '../task.ts';
import type { Design, Goal } from './design.ts';

export type Source = Omit<Design, 'covariances'>;

/** A design's columns, moved and scaled only in ways that round nothing, and then weighted. */
interface ExactColumns {
  columns: Float64Array[];
  target: Float64Array;
  /** The intercept's column. */
  ones: Float64Array;
  /** Each column's standard deviation in its new units, which is near 1. */
  spreads: number[];
  /** The power of two that each column was multiplied by. */
  scales: number[];
}

export function* exactColumns({ scaling, table, kept, rowScales, rowCount }: Source): Task<ExactColumns> {
  const rows = kept ? yield* pickRows(table, kept) : table;
  const ones = rowScales ?? new Float64Array(rowCount).fill(1);
  function prepare(given: Float64Array, mean: number, scale: number): Float64Array {
    // The difference of two numbers within a factor of two of each other is exact.
    const centre = given.some((value) => value / mean < 0.5 || value / mean > 2) ? 0 : mean;
    return given.map((value, i) => ((Number.isNaN(value) ? mean : value) - centre) * scale * ones[i]);
  }
  const scales = scaling.spreads.map((spread) => 2 ** -Math.round(Math.log2(spread)));
  const columns: Float64Array[] = [];
  for (const [j, source] of scaling.sources.entries()) {
    columns.push(prepare(rows.columns[source], scaling.means[j], scales[j]));
    if (isPauseDue(20 * rowCount)) yield j / scales.length;
  }
  const spreads = scales.map((scale, j) => scale * scaling.spreads[j]);
  return { columns, target: prepare(rows.target, rows.target[0], 1), ones, spreads, scales };
}

/** Gives the moments for any goal. They share the covariances, which are worked out when first asked for. */
export function* preciseMoments<N>(
  math: Arithmetic<N>,
  { columns, target, ones, spreads, scales }: ExactColumns,
  { scaling, rowScales }: Source,
): Task<(goal: Goal) => Task<Moments<N>>> {
  const n = ones.length;
  const meanProduct = (a: Float64Array, b: Float64Array): N => math.divide(math.dot(a, b), math.of(n));
  const magnitudeOf = (values: Float64Array): number => Math.sqrt(math.toNumber(meanProduct(values, values)));
  const meanWeight = meanProduct(ones, ones);
  const sums: N[] = [];
  const magnitudes: number[] = [];
  const units: N[] = [];
  for (const [j, column] of columns.entries()) {
    const meanSquare = meanProduct(column, column);
    sums.push(meanProduct(column, ones));
    magnitudes.push(Math.sqrt(math.toNumber(meanSquare)));
    // A rounded standard deviation could tip a weight that is on the edge of zero. Weighted rows cannot give a better one.
    if (!scaling.standardise) units.push(math.of(scales[j]));
    else if (rowScales) units.push(math.of(spreads[j]));
    else units.push(math.sqrt(math.subtract(meanSquare, math.multiply(sums[j], sums[j]))));
    if (isPauseDue(40 * n)) yield;
  }

  function* covariancesOf(values: Float64Array, knownAt?: (column: number) => N | undefined): Task<N[]> {
    const mean = math.divide(meanProduct(values, ones), meanWeight);
    const row: N[] = [];
    for (const [i, column] of columns.entries()) {
      row.push(knownAt?.(i) ?? math.subtract(meanProduct(values, column), math.multiply(mean, sums[i])));
      if (isPauseDue(20 * n + 10 * math.cost)) yield;
    }
    return row;
  }
  const known: N[][] = [];
  const loaders = columns.map((column, j) =>
    once(function* () {
      return (known[j] = yield* covariancesOf(column, (i) => known[i]?.[j]));
    }),
  );
  const shared = {
    math,
    magnitudes,
    covariances: (column: number) => loaders[column](),
    units,
  };

  return function* ({ origin }) {
    if (!origin)
      return { ...shared, cross: yield* covariancesOf(target), targetMagnitude: magnitudeOf(target) };
    // A Newton step fits the residuals, on top of the weights that it starts from.
    const residuals = origin.residuals.map((residual, i) =>
      ones[i] > 0 ? (residual * origin.scale) / ones[i] : 0,
    );
    let cross = yield* covariancesOf(residuals);
    let targetMagnitude = magnitudeOf(residuals);
    for (const [j, weight] of origin.weights.entries()) {
      if (weight === 0) continue;
      const covariances = yield* loaders[j]();
      const converted = math.of(weight / spreads[j]);
      cross = cross.map((sum, i) => math.add(sum, math.multiply(covariances[i], converted)));
      targetMagnitude += Math.abs(weight) * magnitudes[j];
      if (isPauseDue(3 * math.cost * cross.length)) yield;
    }
    return { ...shared, cross, targetMagnitude };
  };
}
