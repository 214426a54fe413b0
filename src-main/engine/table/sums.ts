import { addScaled, zeroVectors } from '../linear/kernels.ts';
import { rowsBut } from '../rows.ts';
import { isPauseDue, type Task } from '../task.ts';
import { type Readings, sumReadings } from './gaps.ts';

/** Sums of products of readings. Entry [i][j] is filled in for j ≤ i. */
export type Sums = Float64Array[];

/** Past this many numbers (64 MB), a fold's sums are worked out again when needed. */
const MOST_KEPT = 8e6;

interface FoldSums {
  total: Sums;
  split(heldOut: Int32Array): Task<{ own: Sums; rest: Sums }>;
}

function* combine(first: Sums, others: Sums[], sign: number): Task<Sums> {
  const result = zeroVectors(first.length, first.length);
  for (const [i, row] of result.entries()) {
    addScaled(row, first[i], 1, i + 1);
    for (const other of others) addScaled(row, other[i], sign, i + 1);
    if (isPauseDue(4 * i * others.length)) yield;
  }
  return result;
}

/** Given the `folds` beforehand, it goes over the rows only once. */
export function* sumsByFold(readings: Readings, rowCount: number, folds: Int32Array[] = []): Task<FoldSums> {
  const size = readings.dense.length + readings.sparse.length;
  const keepsFolds = folds.length > 0 && folds.length * (size + 20) ** 2 <= MOST_KEPT;
  const blocks = yield* sumReadings(readings, keepsFolds ? folds : [rowsBut(rowCount)]);
  const kept = new Map(keepsFolds ? folds.map((fold, i) => [fold, blocks[i]]) : []);
  const total = keepsFolds ? yield* combine(blocks[0], blocks.slice(1), 1) : blocks[0];
  return {
    total,
    *split(heldOut) {
      const own = kept.get(heldOut) ?? (yield* sumReadings(readings, [heldOut]))[0];
      return { own, rest: yield* combine(total, [own], -1) };
    },
  };
}
