import type { Arithmetic } from '../precise/arithmetic.ts';
import type { Moments } from '../precise/moments.ts';
import { isPauseDue, ready, type Task } from '../task.ts';
import type { Points } from './points.ts';

export interface PowerMoments<N> extends Moments<N> {
  means: N[];
  targetMean: N;
  targetVariance: N;
}

const POINTS_AT_A_TIME = 32;

/** The covariance of xⁱ and xʲ needs only the mean of xⁱ⁺ʲ, so 2 · degree sums give the whole matrix. */
export function* powerMoments<N>(
  math: Arithmetic<N>,
  { x, y, degree, powers, standardise }: Points,
): Task<PowerMoments<N>> {
  const { zero, one } = math;
  const origin = math.of(y[0]);
  // The sums are built up negated. Measuring y from its first value keeps a flat y exactly flat.
  const powerSums = new Array<N>(2 * degree + 1).fill(zero);
  const crossSums = new Array<N>(degree + 1).fill(zero);
  let squareSum = zero;
  for (let from = 0; from < x.length; from += POINTS_AT_A_TIME) {
    const xs: N[] = [];
    const ys: N[] = [];
    for (let i = from; i < Math.min(from + POINTS_AT_A_TIME, x.length); i++) {
      xs.push(math.of(x[i]));
      ys.push(math.subtract(math.of(y[i]), origin));
    }
    const addProducts = (sum: N, a: N[], b: N[]): N => math.minusDot(sum, a, b, 0, xs.length);
    let power = xs.map(() => one);
    squareSum = addProducts(squareSum, ys, ys);
    crossSums[0] = addProducts(crossSums[0], power, ys);
    for (let k = 1; k <= degree; k++) {
      const previous = power;
      power = previous.map((value, i) => math.multiply(value, xs[i]));
      powerSums[2 * k - 1] = addProducts(powerSums[2 * k - 1], power, previous);
      powerSums[2 * k] = addProducts(powerSums[2 * k], power, power);
      crossSums[k] = addProducts(crossSums[k], power, ys);
      if (isPauseDue(4 * math.cost * xs.length)) yield from / x.length;
    }
  }

  const toMean = (sum: N): N => math.divide(sum, math.of(-x.length));
  const centre = (product: N, a: N, b: N): N => math.subtract(product, math.multiply(a, b));
  const means = powerSums.map(toMean);
  const [yMean, ySquare] = [toMean(crossSums[0]), toMean(squareSum)];
  const matrix = powers.map((i) => powers.map((j) => centre(means[i + j], means[i], means[j])));
  return {
    math,
    means: powers.map((k) => means[k]),
    targetMean: math.add(yMean, origin),
    targetVariance: centre(ySquare, yMean, yMean),
    cross: powers.map((k) => centre(toMean(crossSums[k]), means[k], yMean)),
    covariances: (column) => ready(matrix[column]),
    units: matrix.map((row, j) => (standardise ? math.sqrt(row[j]) : one)),
    magnitudes: powers.map((k) => Math.sqrt(math.toNumber(means[2 * k]))),
    targetMagnitude: Math.sqrt(math.toNumber(ySquare)),
  };
}
