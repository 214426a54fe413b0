import type { WarmStart } from '../active-set.ts';
import { denseCovariances } from '../least-squares/dense.ts';
import type { Covariances, Design } from '../least-squares/design.ts';
import { type LeastSquares, prepareLeastSquares } from '../least-squares/routes.ts';
import { isWide, wideCovariances } from '../least-squares/wide.ts';
import { dot, dotEach, sumOf, zeros, zeroVectors } from '../linear/kernels.ts';
import { sumProducts } from '../linear/products.ts';
import { rowsBut } from '../rows.ts';
import { inSlices, isPauseDue, type Task } from '../task.ts';
import { amendCovariances, type Inside } from './amend.ts';
import { type ClassLoss, hinge } from './losses.ts';

export interface Classes extends Pick<Design, 'scaling' | 'table' | 'kept'> {
  loss: ClassLoss;
  /** Scaled. */
  columns: Float64Array[];
  /** +1 or −1 for each row. */
  sides: Float64Array;
}

/** The loss near `scores` as a least-squares problem, in which each row counts by its curvature. */
export interface Curvature {
  scores: Float64Array;
  /** Each row's curvature. */
  weights: Float64Array;
  /** The weighted covariances, unless the table is wide. */
  matrix?: Float64Array[];
  /** The mean of the rows' curvatures. The problem is divided by it, which keeps its numbers near 1. */
  mean: number;
  /** The columns' weighted means. Measured from these, the weights and the intercept can be solved apart. */
  centres: Float64Array;
  design: Design;
  solve: LeastSquares;
}

export function* rowCurvatures({ sides, loss }: Classes, residuals: Float64Array): Task<Float64Array> {
  const curvatures = zeros(sides.length);
  yield* inSlices(sides.length, 4, (from, to) => loss.fillCurvatures(curvatures, residuals, sides, from, to));
  return curvatures;
}

function rootsOf(weights: Float64Array, mean: number): Float64Array {
  const roots = zeros(weights.length);
  for (let i = 0; i < weights.length; i++) roots[i] = Math.sqrt(weights[i] / mean);
  return roots;
}

export function* curvatureAt(
  classes: Classes,
  scores: Float64Array,
  residuals: Float64Array,
  start: WarmStart,
  last?: Curvature,
): Task<Curvature> {
  const { columns, sides, loss, scaling, table, kept } = classes;
  const n = sides.length;
  const weights = yield* rowCurvatures(classes, residuals);
  const mean = sumOf(weights) / n;
  const centres = yield* dotEach(columns, weights, 1 / (n * mean));
  const rowScales = rootsOf(weights, mean);
  const inside = (at: Pick<Curvature, 'weights' | 'mean' | 'centres'>): Inside => ({
    ...at,
    count: n * at.mean,
  });
  let matrix: Float64Array[] | undefined;
  if (loss === hinge && last?.matrix) {
    matrix = yield* amendCovariances(columns, last.matrix, inside(last), inside({ weights, mean, centres }));
  }
  if (!isWide(n, columns.length)) matrix ??= yield* weighTall(columns, centres, rowScales);
  const covariances = matrix ? denseCovariances(matrix) : yield* weighWide(columns, centres, rowScales);
  const design = { covariances, scaling, rowCount: n, table, kept, rowScales };
  return { scores, weights, matrix, mean, centres, design, solve: prepareLeastSquares(design)(start) };
}

function* weighTall(
  columns: Float64Array[],
  centres: Float64Array,
  rowScales: Float64Array,
): Task<Float64Array[]> {
  const readings = columns.map((values, j) => ({ values, centre: centres[j], scale: 1, offset: 0 }));
  const everyRow = rowsBut(rowScales.length);
  const counted = rowScales.includes(0) ? everyRow.filter((row) => rowScales[row] > 0) : everyRow;
  const [sums] = yield* sumProducts(readings, [counted], rowScales);
  const matrix = zeroVectors(columns.length, columns.length);
  for (let i = 0; i < matrix.length; i++) {
    for (let j = 0; j <= i; j++) matrix[i][j] = matrix[j][i] = sums[i][j] / rowScales.length;
    if (isPauseDue(10 * i)) yield;
  }
  return matrix;
}

function* weighWide(
  columns: Float64Array[],
  centres: Float64Array,
  rowScales: Float64Array,
): Task<Covariances> {
  const n = rowScales.length;
  const weighted = zeroVectors(columns.length, n);
  const variances = new Float64Array(columns.length);
  yield* inSlices(columns.length, 4 * n, (from, to) => {
    for (let j = from; j < to; j++) {
      for (let i = 0; i < n; i++) weighted[j][i] = (columns[j][i] - centres[j]) * rowScales[i];
      variances[j] = dot(weighted[j], weighted[j]) / n;
    }
  });
  return wideCovariances(weighted, variances, n);
}
