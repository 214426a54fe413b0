// Between two steps of the SVM only a few rows cross the margin, so their products are added to the last
// covariances, or taken from them, in place of a pass over all the rows.
import { zeroVectors } from '../linear/kernels.ts';
import { sumProducts } from '../linear/products.ts';
import { isPauseDue, type Task } from '../task.ts';

/** The rows inside the margin. */
export interface Inside {
  /** 1 for those rows and 0 for the others. */
  weights: Float64Array;
  count: number;
  centres: Float64Array;
}

/** Gives nothing if a fresh pass is as quick, or if the subtraction would leave too few digits. */
export function* amendCovariances(
  columns: Float64Array[],
  matrix: Float64Array[],
  before: Inside,
  after: Inside,
): Task<Float64Array[] | undefined> {
  const entering: number[] = [];
  const leaving: number[] = [];
  for (let row = 0; row < after.weights.length; row++) {
    if (after.weights[row] !== before.weights[row]) (after.weights[row] ? entering : leaving).push(row);
  }
  if (after.count < 2 * columns.length || entering.length + leaving.length > after.count / 4)
    return undefined;

  const readings = columns.map((values, j) => ({ values, centre: after.centres[j], scale: 1, offset: 0 }));
  const [added, removed] = yield* sumProducts(readings, [new Int32Array(entering), new Int32Array(leaving)]);
  const shift = before.centres.map((centre, j) => centre - after.centres[j]);
  const amended = zeroVectors(columns.length, columns.length);
  for (let i = 0; i < columns.length; i++) {
    for (let j = 0; j <= i; j++) {
      const kept = before.count * (matrix[i][j] + shift[i] * shift[j]);
      amended[i][j] = amended[j][i] = (kept + added[i][j] - removed[i][j]) / after.count;
    }
    if (!(amended[i][i] > 1e-2)) return undefined;
    if (isPauseDue(10 * i)) yield;
  }
  return amended;
}
