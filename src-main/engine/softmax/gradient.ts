// The KKT conditions. With correlation = column · residuals / n, at the optimum
//
//   a weight that is not zero has   correlation = l1 · sign(w) + l2 · w,
//   a weight of zero has            |correlation| ≤ l1.
import { byOutput } from '../classes.ts';
import { sixthDigitOf } from '../classifier/point.ts';
import { Screen } from '../least-squares/screening.ts';
import { indicesBelow, l1Norm } from '../linear/kernels.ts';
import type { Task } from '../task.ts';
import type { Design } from './design.ts';
import type { Position, Prices } from './point.ts';

/** A zero weight this near its bound, as a share of it, may be tied. */
const TIE_WIDTH = 1e-7;
/** A slope is balanced if, at a typical curvature, a move this short would level it. */
const BALANCED = 1e-7;

export interface Gradient {
  at: Position;
  /** Minus the objective's slope, by variable. It is filled in for the free variables and the violators. */
  descent: Float64Array;
  /** Whether the free variables all but meet their conditions, and whether they do so but for rounding. */
  isBalanced: boolean;
  isRounding: boolean;
  /** Zero weights that break their condition, the worst first. Of copies, the earliest is first. */
  violators: number[];
  /** Whether a zero weight is at its bound, so that another optimum may use it. */
  hasTies: boolean;
  /** The rounding error in a correlation. */
  noise: number;
}

export type GradientFinder = (at: Position, prices: Prices) => Task<Gradient>;

/** It keeps a screen for each class, which spares it most of a wide table's columns. */
export function gradientFinder(design: Design): GradientFinder {
  const { scaled, scaling, target, kept, classCount } = design;
  const screens = indicesBelow(classCount).map(
    () => new Screen(scaled, scaling.penaltyFactors, target.length),
  );
  const n = kept.length;

  return function* (at, { l1, l2, lambda, l1Ratio, isSparse }) {
    const { values, free, residuals, curvature } = at;
    const width = l1.length;
    const descent = new Float64Array(values.length);
    const correlations = yield* free.products(residuals);
    let [largest, furthest, size] = [0, 0, 0];
    for (let i = 0; i < free.list.length; i++) {
      const variable = free.list[i];
      const [weight, j] = [values[variable], variable % width];
      descent[variable] = correlations[i] / n - l1[j] * Math.sign(weight) - l2[j] * weight;
      largest = Math.max(largest, Math.abs(descent[variable]));
      furthest = Math.max(furthest, Math.abs(descent[variable]) / (curvature + l2[j]));
      size += weight * weight;
    }
    const noise = 8 * Number.EPSILON * (l1Norm(residuals) / n + curvature * Math.sqrt(size));
    const isRounding = largest <= noise;
    const isBalanced = furthest < Math.min(BALANCED, sixthDigitOf(values, l2) / 10) || largest <= 100 * noise;
    const gradient: Gradient = { at, descent, isBalanced, isRounding, violators: [], hasTies: false, noise };
    if (!isSparse) return gradient;

    // The lasso never needs all K weights of a column (shift.ts).
    const isLastZero = (j: number): boolean =>
      l1Ratio === 1 && screens.reduce((zeros, _, k) => zeros + Number(values[k * width + j] === 0), 0) === 1;
    const bounds = { threshold: n * lambda * l1Ratio * (1 - TIE_WIDTH), noise: 100 * n * noise };
    for (const [k, own] of byOutput(residuals, classCount).entries()) {
      // A screen stops at its first violators, so it is asked until it finds no more.
      for (let seen = free.groups[k].columns, isDone = false; !isDone;) {
        const found = yield* screens[k].atBounds(own, seen, bounds);
        for (const { column, correlation } of found) {
          if (isLastZero(column)) continue;
          const excess = Math.abs(correlation) / n - l1[column];
          gradient.hasTies = true;
          if (!(excess > noise)) continue;
          descent[k * width + column] = Math.sign(correlation) * excess;
          gradient.violators.push(k * width + column);
        }
        isDone = found.length === 0;
        if (!isDone) seen = seen.concat(found.map(({ column }) => column));
      }
    }
    gradient.violators.sort((a, b) => {
      const lead = Math.abs(descent[b]) - Math.abs(descent[a]);
      return Math.abs(lead) > noise ? lead : a - b;
    });
    return gradient;
  };
}
