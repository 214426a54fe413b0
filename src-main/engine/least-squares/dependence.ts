import { Cholesky } from '../linear/cholesky.ts';
import { dot, indicesBelow } from '../linear/kernels.ts';
import { pick } from '../rows.ts';
import { predictRows } from '../table/prediction.ts';
import { isPauseDue, type Task } from '../task.ts';
import { CONDITION_LIMIT, type Design } from './design.ts';

/**
 * If `column` is the sum of these `shares` of `others`, gives those of them that play a part.
 * C cannot tell a copy from a column that differs in the eighth digit, so this is checked on the rows.
 */
export function* partsOf(
  { scaling, table, kept }: Design,
  column: number,
  others: readonly number[],
  shares: Float64Array,
): Task<number[] | undefined> {
  const positions = indicesBelow(others.length).filter((i) => Math.abs(shares[i]) > 1e-14);
  const parts = positions.map((i) => others[i]);
  const weights = Float64Array.from([...positions.map((i) => shares[i]), -1]);
  const everywhere = yield* predictRows(
    scaling,
    { columns: [...parts, column], weights, offset: 0 },
    table.columns,
  );
  const misses = kept ? pick(everywhere, kept) : everywhere;
  return dot(misses, misses) / misses.length < 1e-25 * dot(weights, weights) ? parts : undefined;
}

/** Whether every column is either well apart from the others or exactly a sum of them, like a full set of 0/1 levels. */
export function* areDependencesExact(design: Design): Task<boolean> {
  const { covariances, scaling } = design;
  const factor = new Cholesky(scaling.costs.length, 0);
  const basis: number[] = [];
  for (let column = 0; column < scaling.costs.length; column++) {
    const row = new Float64Array(basis.length + 1);
    yield* covariances.fill(row, column, basis);
    row[basis.length] = covariances.variances[column];
    const unexplained = factor.project(row);
    if (isPauseDue(basis.length ** 2)) yield column / scaling.costs.length;
    if (unexplained * CONDITION_LIMIT > 1) {
      factor.append(row, unexplained, []);
      basis.push(column);
      continue;
    }
    factor.backward(row);
    if (!(yield* partsOf(design, column, basis, row))) return false;
  }
  return basis.length < scaling.costs.length && factor.condition() < CONDITION_LIMIT;
}
