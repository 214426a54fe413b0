// The challenge's classes. The log odds of the second class are a random polynomial on [−1, 1]².
import { median, range, sum } from 'd3-array';
import { polynomialOnGrid, termPowers } from '../terms.ts';
import { rounded } from './points.ts';
import type { Random } from './random.ts';
import { EDGE, type LabelledPoints } from './shapes.ts';

export interface LogOdds {
  degree: number;
  intercept: number;
  /** In the order of `termPowers`. */
  weights: Float64Array;
}

/** The Chebyshev polynomials T₀ to T₄, from the constant term up. Plain powers would bend only at the edges. */
const CHEBYSHEV = [[1], [0, 1], [-1, 0, 2], [0, -3, 0, 4], [1, 0, -8, 0, 8]];
const PROBES = Float64Array.from(range(30), (strip) => EDGE * ((strip + 0.5) / 15 - 1));

/** Each class gets half of the plane, and the median size of the log odds is `certainty`. The degree is at most 4. */
export function randomLogOdds(degree: number, certainty: number, random: Random): LogOdds {
  const terms = termPowers(2, degree);
  const shares = terms.map(() => random.normal());
  // Σ share · Tᵢ(a) Tⱼ(b), multiplied out.
  const weights = Float64Array.from(terms, ([ofA, ofB]) =>
    sum(terms, ([i, j], term) => shares[term] * (CHEBYSHEV[i][ofA] ?? 0) * (CHEBYSHEV[j][ofB] ?? 0)),
  );
  const values = polynomialOnGrid({ degree, intercept: 0, weights }, PROBES, PROBES);
  const centre = median(values) ?? 0;
  const scale = certainty / (median(values, (value) => Math.abs(value - centre)) ?? 1);
  return { degree, intercept: -scale * centre, weights: weights.map((weight) => scale * weight) };
}

/** Points spread evenly over the plane, with the log odds that each one's class was drawn by. */
export function drawClasses(
  { degree, intercept, weights }: LogOdds,
  count: number,
  random: Random,
): { points: LabelledPoints; logOdds: Float64Array } {
  const terms = termPowers(2, degree);
  const [x, y] = range(2).map(() => range(count).map(() => rounded(EDGE * (2 * random.uniform() - 1))));
  const logOdds = Float64Array.from(x, (a, point) =>
    terms.reduce((total, [i, j], term) => total + weights[term] * a ** i * y[point] ** j, intercept),
  );
  const label = Array.from(logOdds, (own) => Number(random.uniform() * (1 + Math.exp(-own)) < 1));
  return { points: { x, y, label }, logOdds };
}
