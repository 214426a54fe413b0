import { addCombination, dotChosen, dotEach, zeros } from '../linear/kernels.ts';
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
      const [weightOf, explained] = [zeros(size), zeros(size)];
      return function* ({ columns, weights }, { threshold, costs, noise }) {
        const outside: number[] = [];
        for (let column = 0; column < size; column++) if (costs[column] < Infinity) outside.push(column);
        // Go through the columns that are in, or those that are out, whichever are fewer.
        if (columns.length < outside.length) {
          yield* addCombination(explained.fill(0), matrix, columns, weights);
        } else {
          weightOf.fill(0);
          for (let i = 0; i < columns.length; i++) weightOf[columns[i]] = weights[i];
          yield* dotChosen(explained, matrix, outside, weightOf, 1);
        }
        const found: Pull[] = [];
        for (const column of outside) {
          const pull = cross[column] - explained[column];
          if (Math.abs(pull) + noise >= threshold * costs[column]) found.push({ column, pull });
        }
        return found;
      };
    },
  };
}
