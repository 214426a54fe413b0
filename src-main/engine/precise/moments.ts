import type { Task } from '../task.ts';
import type { Arithmetic } from './arithmetic.ts';

/** All that least squares needs to know of the rows. Variances and covariances divide by n. */
export interface Moments<N> {
  math: Arithmetic<N>;
  /** Each column's covariance with the target. */
  cross: N[];
  /** One column's covariances with all the columns. */
  covariances(column: number): Task<N[]>;
  /** The penalty sees unit · weight: a column's standard deviation, or 1. */
  units: N[];
  /** The root mean square of the numbers that were summed, which is what rounding errors scale with. */
  magnitudes: number[];
  targetMagnitude: number;
}

export function inUnits<N>({ math, units }: Moments<N>, value: N, column: number): N {
  return units[column] === math.one ? value : math.multiply(value, units[column]);
}
