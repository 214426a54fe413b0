import type { Fit } from '../model.ts';
import type { Arithmetic } from '../precise/arithmetic.ts';
import { DoubleDouble, doubleDouble } from '../precise/double-double.ts';
import type { PowerMoments } from './moments.ts';
import type { Points } from './points.ts';

export interface Solution<N> {
  moments: PowerMoments<N>;
  /** Positions in `powers`. */
  columns: readonly number[];
  weights: readonly N[];
}

/** Fewer digits serve wherever their error is below this share of the target's size. */
const SHORTCUT_TOLERANCE = 1e-10;

function heightOf<N>(math: Arithmetic<N>, coefficients: N[], x: number): number {
  const at = math.of(x);
  return math.toNumber(coefficients.reduceRight((sum, weight) => math.add(math.multiply(sum, at), weight)));
}

/** Huge weights cancel, and their float64 roundings then draw another curve. Each x gets the digits that it needs. */
export function predictor<N>(
  points: Points,
  solution: Solution<N>,
  intercept: N,
  weights: Float64Array,
): Fit['predict'] {
  const { math, targetMagnitude } = solution.moments;
  const allowed = SHORTCUT_TOLERANCE * targetMagnitude;
  const constant = math.toNumber(intercept);
  let exact: N[] | undefined;
  let shortened: DoubleDouble[] | undefined;

  return ([given]) => {
    const heights = new Float64Array(given.length);
    for (let i = 0; i < given.length; i++) {
      const x = Number.isNaN(given[i]) ? points.fill : given[i];
      let height = 0;
      let size = 0;
      for (let k = weights.length - 1; k >= 0; k--) {
        height = (height + weights[k]) * x;
        size = (size + Math.abs(weights[k])) * Math.abs(x);
      }
      heights[i] = constant + height;
      if (!(size * Number.EPSILON > allowed && size < Infinity)) continue;
      exact ??= coefficientsOf(points, solution, intercept);
      if (size * doubleDouble.epsilon.high > allowed) heights[i] = heightOf(math, exact, x);
      else
        heights[i] = doubleDouble.polynomial((shortened ??= exact.map((value) => shorten(math, value))), x);
    }
    return heights;
  };
}

function coefficientsOf<N>(
  { degree, powers }: Points,
  { moments, columns, weights }: Solution<N>,
  intercept: N,
): N[] {
  const coefficients = new Array<N>(degree + 1).fill(moments.math.zero).with(0, intercept);
  columns.forEach((column, i) => (coefficients[powers[column]] = weights[i]));
  return coefficients;
}

function shorten<N>(math: Arithmetic<N>, value: N): DoubleDouble {
  const high = math.toNumber(value);
  return new DoubleDouble(high, math.toNumber(math.subtract(value, math.of(high))));
}
