import { addCombination, dot, dotEach } from '../linear/kernels.ts';
import { isPauseDue } from '../task.ts';
import type { Covariances, Pull } from './design.ts';

/** C held whole, so that no fit needs the rows again. */
export function denseCovariances(matrix: Float64Array[]): Covariances {
  const size = matrix.length;
  return {
    variances: Float64Array.from(matrix, (row, j) => row[j]),

    *fill(row, column, others) {
      const entries = matrix[column];
      for (let i = 0; i < others.length; i++) row[i] = entries[others[i]];
      if (isPauseDue(others.length)) yield;
    },

    times: (vector) => dotEach(matrix, vector),

    gauge({ cross }) {
      const work = new Float64Array(size);
      return function* ({ columns, weights }, { threshold, costs, noise }) {
        // Go through the columns that are in, or those that are out, whichever are fewer.
        const isSparse = 2 * columns.length < size;
        work.fill(0);
        if (isSparse) yield* addCombination(work, matrix, columns, weights);
        else for (let i = 0; i < columns.length; i++) work[columns[i]] = weights[i];
        const found: Pull[] = [];
        for (let column = 0; column < size; column++) {
          if (costs[column] === Infinity) continue;
          const pull = cross[column] - (isSparse ? work[column] : dot(matrix[column], work));
          if (Math.abs(pull) + noise >= threshold * costs[column]) found.push({ column, pull });
          if (!isSparse && isPauseDue(size)) yield;
        }
        return found;
      };
    },
  };
}
