import type { WarmStart } from '../active-set.ts';
import { denseCovariances } from '../least-squares/dense.ts';
import type { Covariances, Design } from '../least-squares/design.ts';
import { type LeastSquares, prepareLeastSquares } from '../least-squares/routes.ts';
import { isWide, wideCovariances } from '../least-squares/wide.ts';
import { dotEach, zeroVectors } from '../linear/kernels.ts';
import { sumProducts } from '../linear/products.ts';
import { rowsBut } from '../rows.ts';
import { isPauseDue, type Task } from '../task.ts';
import type { ClassLoss } from './losses.ts';

export interface Classes extends Pick<Design, 'scaling' | 'rows'> {
  loss: ClassLoss;
  /** Scaled. */
  columns: Float64Array[];
  /** +1 or −1 for each row. */
  sides: Float64Array;
}

/** The loss near `scores` as a least-squares problem, in which each row counts by its curvature. */
export interface Curvature {
  scores: Float64Array;
  /** The mean of the rows' curvatures. The problem is divided by it, which keeps its numbers near 1. */
  mean: number;
  /** The columns' weighted means. Measured from these, the weights and the intercept can be solved apart. */
  centres: Float64Array;
  design: Design;
  solve: LeastSquares;
}

export function* curvatureAt(classes: Classes, scores: Float64Array, start: WarmStart): Task<Curvature> {
  const { columns, sides, loss, scaling, rows } = classes;
  const n = sides.length;
  const weights = scores.map((score, i) => loss.curvature(sides[i] * score));
  const mean = weights.reduce((sum, weight) => sum + weight) / n;
  const centres = yield* dotEach(columns, weights, 1 / (n * mean));
  const rowScales = weights.map((weight) => Math.sqrt(weight / mean));
  const weigh = isWide(n, columns.length) ? weighWide : weighTall;
  const design = {
    covariances: yield* weigh(columns, centres, rowScales),
    scaling,
    rowCount: n,
    rows,
    rowScales,
  };
  return { scores, mean, centres, design, solve: prepareLeastSquares(design)(start) };
}

function* weighTall(
  columns: Float64Array[],
  centres: Float64Array,
  rowScales: Float64Array,
): Task<Covariances> {
  const readings = columns.map((values, j) => ({ values, centre: centres[j], scale: 1, offset: 0 }));
  const counted = rowsBut(rowScales.length).filter((row) => rowScales[row] > 0);
  const [sums] = yield* sumProducts(readings, [counted], rowScales);
  const matrix = zeroVectors(columns.length, columns.length);
  for (let i = 0; i < matrix.length; i++) {
    for (let j = 0; j <= i; j++) matrix[i][j] = matrix[j][i] = sums[i][j] / rowScales.length;
    if (isPauseDue(10 * i)) yield;
  }
  return denseCovariances(matrix);
}

function* weighWide(
  columns: Float64Array[],
  centres: Float64Array,
  rowScales: Float64Array,
): Task<Covariances> {
  const n = rowScales.length;
  const weighted = zeroVectors(columns.length, n);
  for (const [j, column] of columns.entries()) {
    for (let i = 0; i < n; i++) weighted[j][i] = (column[i] - centres[j]) * rowScales[i];
    if (isPauseDue(4 * n)) yield;
  }
  return wideCovariances(weighted, n);
}
