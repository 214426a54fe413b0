// A column's `known` reading is 1 but for its gaps. So its products with another reading are that reading's sum, less
// its sum over the gaps. Where gaps are few, that is far quicker than going over every row.
import { type Reading, readAt, sumProducts } from '../linear/products.ts';
import { isPauseDue, type Task } from '../task.ts';
import type { Sums } from './sums.ts';

/** With a larger share of gaps, going over every row is as quick. */
export const FEW_GAPS = 0.05;

export interface Readings {
  /** The first is 1 on every row. */
  dense: Reading[];
  /** The `known` readings of columns with few gaps. They are numbered after the others. */
  sparse: Reading[];
}

/** `sumProducts` of all the readings. */
export function* sumReadings({ dense, sparse }: Readings, groups: Int32Array[]): Task<Sums[]> {
  const blocks = yield* sumProducts(dense, groups);
  const gapsByColumn: Int32Array[][] = [];
  for (const { values } of sparse) {
    gapsByColumn.push(groups.map((rows) => gapsAmong(rows, values)));
    for (const sums of blocks) sums.push(new Float64Array(sums.length + 1));
    if (isPauseDue(2 * values.length)) yield;
  }
  // One reading at a time, so that its values stay in the cache.
  for (const [j, reading] of [...dense, ...sparse].entries()) {
    for (let i = Math.max(j, dense.length); i < dense.length + sparse.length; i++) {
      let work = 0;
      for (let g = 0; g < blocks.length; g++) {
        const gaps = gapsByColumn[i - dense.length][g];
        blocks[g][i][j] = blocks[g][j][0] - sumOver(gaps, reading);
        work += 4 * gaps.length + 20;
      }
      if (isPauseDue(work)) yield;
    }
  }
  return blocks;
}

function gapsAmong(rows: Int32Array, values: Float64Array): Int32Array {
  const gaps: number[] = [];
  for (let k = 0; k < rows.length; k++) if (Number.isNaN(values[rows[k]])) gaps.push(rows[k]);
  return new Int32Array(gaps);
}

function sumOver(rows: Int32Array, reading: Reading): number {
  let sum = 0;
  for (let k = 0; k < rows.length; k++) sum += readAt(reading, rows[k]);
  return sum;
}
