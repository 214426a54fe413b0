// Ridge at any number of λs for about the price of one.
//
// Solves   (A + λ · I) · u = b,   where A and b are C and cross in the units that the penalty sees.
// Idea     Whatever λ is, u lies in the span of b, A·b, A²·b, …  In an orthonormal basis of that span (Lanczos's),
//          A is tridiagonal. The span holds nothing that the data cannot see, so λ = 0 gives the least norm.
// Stops    adding to the basis when the residual is down to rounding: after a few dozen vectors on most tables.
import {
  addCombination,
  addScaled,
  dot,
  dotEach,
  indicesBelow,
  largestIn,
  zeros,
} from '../linear/kernels.ts';
import type { Task } from '../task.ts';
import { CONDITION_LIMIT, type Design } from './design.ts';

/** Gives nothing if the answer cannot be trusted. Without `trustsRank`, it allows for directions that it has not met. */
export type RidgeSolver = (lambda: number, trustsRank: boolean) => Task<Float64Array | undefined>;

export function lanczosRidge({ covariances, scaling: { costs } }: Design, cross: Float64Array): RidgeSolver {
  const overCosts = (vector: Float64Array): Float64Array => {
    for (let j = 0; j < vector.length; j++) vector[j] /= costs[j];
    return vector;
  };
  const basis: Float64Array[] = [];
  const diagonal: number[] = [];
  let next = overCosts(cross.slice());
  /** links[i] joins vector i to the one before it, and links[0] is the length of b. */
  const links = [Math.sqrt(dot(next, next))];
  const ownSizes = costs.map((cost, j) => covariances.variances[j] / cost / cost);
  const smallest = Math.min(...ownSizes);
  let largest = largestIn(ownSizes);

  function* extend(): Task<void> {
    const length = links[basis.length];
    const vector = zeros(next.length);
    addScaled(vector, next, 1 / length);
    basis.push(vector);
    next = overCosts(yield* covariances.times(overCosts(vector.slice())));
    const own = dot(vector, next);
    const order = indicesBelow(basis.length);
    yield* addCombination(next, basis, order.slice(-2), basis.length > 1 ? [length, own] : [own], -1);
    // In exact arithmetic that would do. In float64, traces of the older vectors creep back.
    yield* addCombination(next, basis, order, yield* dotEach(basis, next), -1);
    diagonal.push(own);
    links.push(Math.sqrt(dot(next, next)));
    largest = Math.max(largest, own);
  }

  function solveTridiagonal(lambda: number): { u: number[]; isConverged: boolean; condition: number } {
    const u: number[] = [];
    const pivots: number[] = [];
    let growth = 0;
    let inverseTrace = 0;
    let largestEntry = 0;
    for (let i = 0; i < diagonal.length; i++) {
      const ratio = i === 0 ? 0 : links[i] / pivots[i - 1];
      pivots.push(diagonal[i] + lambda - ratio * links[i]);
      u.push(i === 0 ? links[0] : -ratio * u[i - 1]);
      growth = 1 + ratio * ratio * growth;
      inverseTrace += growth / Math.abs(pivots[i]);
    }
    for (let i = u.length - 1; i >= 0; i--) {
      u[i] = (u[i] - (i + 1 < u.length ? links[i + 1] * u[i + 1] : 0)) / pivots[i];
      largestEntry = Math.max(largestEntry, Math.abs(u[i]));
    }
    const residual = links[u.length] * Math.abs(u.at(-1) ?? 1);
    const isConverged = residual <= 8 * Number.EPSILON * (largest + lambda) * largestEntry;
    // A column in tiny units may not have shown itself in the basis yet.
    return { u, isConverged, condition: largest * Math.max(inverseTrace, 1 / (smallest + lambda)) };
  }

  return function* (lambda, trustsRank) {
    for (;;) {
      const { u, isConverged, condition } = solveTridiagonal(lambda);
      if (!((trustsRank ? condition : largest / lambda) < CONDITION_LIMIT)) return undefined;
      if (isConverged || basis.length === costs.length) {
        const weights = zeros(costs.length);
        yield* addCombination(weights, basis, indicesBelow(u.length), u);
        return overCosts(weights);
      }
      yield* extend();
    }
  };
}
