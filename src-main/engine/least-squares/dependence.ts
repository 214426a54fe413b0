import { Cholesky } from '../linear/cholesky.ts';
import { dot } from '../linear/kernels.ts';
import { predictRows } from '../table/prediction.ts';
import { isPauseDue, type Task } from '../task.ts';
import { CONDITION_LIMIT, type Design } from './design.ts';

/**
 * Whether every column is either well apart from the others or exactly a sum of them, like a full set of 0/1 levels.
 * C cannot tell a copy from a column that differs in the eighth digit, so each suspect is checked on the rows.
 */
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
    row[basis.length] = -1;
    const difference = { columns: [...basis, column], weights: row, offset: 0 };
    const misses = yield* predictRows(scaling, difference, (yield* design.rows()).columns);
    if (!(dot(misses, misses) / misses.length < 1e-25 * dot(row, row))) return false;
  }
  return basis.length < scaling.costs.length && factor.condition() < CONDITION_LIMIT;
}
