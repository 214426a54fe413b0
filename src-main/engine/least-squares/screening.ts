// Finds the strong pulls among thousands of columns without measuring them all.
//
// A pull is base + column · residual / n, and along a path the residual turns slowly. Having measured every column
// against two earlier residuals, we know its pull on any blend of the two. By Cauchy–Schwarz, what is left of the
// residual adds no more than its length. A column that stays under its limit even so is passed over, at no risk.
import { addCombination, addScaled, dot, dotChosen, dotEach, largestIn } from '../linear/kernels.ts';
import type { Task } from '../task.ts';
import type { Limits, Pull, PullGauge } from './design.ts';

/** When more than this share of the columns is in doubt, measuring them all pays for itself later. */
const MOST_IN_DOUBT = 0.15;
/** Columns pulled with this share of their limit are watched: they are the likely next to come in. */
const WATCHED_FROM = 0.93;

/** A direction of length 1 (or 0), and column · direction / n for every column. */
interface Bearing {
  direction: Float64Array;
  pulls: Float64Array;
}

export function screeningGauge(
  columns: Float64Array[],
  variances: Float64Array,
  target: Float64Array,
  base: Float64Array,
): PullGauge {
  const n = target.length;
  const longest = Math.sqrt(n * largestIn(variances));
  const measured = new Float64Array(columns.length);
  const [residual, rest] = [new Float64Array(n), new Float64Array(n)];
  const none = (): Bearing => ({ direction: new Float64Array(n), pulls: new Float64Array(columns.length) });
  let [latest, earlier] = [none(), none()];
  const watched: number[] = [];
  /** The last turn in which each column was measured. */
  const measuredAt = new Int32Array(columns.length);
  let turn = 0;

  function inDoubt({ threshold, costs, noise }: Limits): number[] {
    const [a, b] = [dot(residual, latest.direction), dot(residual, earlier.direction)];
    rest.set(residual);
    addScaled(rest, latest.direction, -a);
    addScaled(rest, earlier.direction, -b);
    const doubt = (longest * Math.sqrt(dot(rest, rest))) / n + 1e4 * noise;
    const [first, second] = [latest.pulls, earlier.pulls];
    const doubtful: number[] = [];
    for (let j = 0; j < costs.length; j++) {
      if (Math.abs(base[j] + a * first[j] + b * second[j]) + doubt >= threshold * costs[j]) doubtful.push(j);
    }
    return doubtful;
  }

  function* takeBearing(): Task<void> {
    const length = Math.sqrt(dot(residual, residual)) || 1;
    const direction = residual.map((value) => value / length);
    const pulls = yield* dotEach(columns, direction, 1 / n);
    // Keep the part of the last bearing that is at right angles to the new one, if that is more than rounding.
    const overlap = dot(direction, latest.direction);
    addScaled(latest.direction, direction, -overlap);
    addScaled(latest.pulls, pulls, -overlap);
    const remaining = Math.sqrt(dot(latest.direction, latest.direction));
    const scale = remaining > 1e-3 ? 1 / remaining : 0;
    for (const part of [latest.direction, latest.pulls]) addScaled(part, part, scale - 1);
    [latest, earlier] = [{ direction, pulls }, latest];
  }

  /** Adds to `found` and `watched`. */
  function* measure(chosen: number[], { threshold, costs, noise }: Limits, found: Pull[]): Task<void> {
    const due: number[] = [];
    for (const column of chosen) if (costs[column] < Infinity && measuredAt[column] < turn) due.push(column);
    yield* dotChosen(measured, columns, due, residual, 1 / n);
    for (const column of due) {
      const limit = threshold * costs[column];
      const pull = base[column] + measured[column];
      measuredAt[column] = turn;
      if (Math.abs(pull) >= WATCHED_FROM * limit) watched.push(column);
      if (Math.abs(pull) + noise >= limit) found.push({ column, pull });
    }
  }

  return function* (at, limits) {
    const { threshold, costs, noise, isRough } = limits;
    const found: Pull[] = [];
    turn++;
    residual.set(target);
    yield* addCombination(residual, columns, at.columns, at.weights, -1);
    yield* measure(watched.splice(0), limits, found);
    if (isRough || found.some(({ column, pull }) => Math.abs(pull) > threshold * costs[column] + noise))
      return found;
    let doubtful = inDoubt(limits);
    if (doubtful.length > MOST_IN_DOUBT * columns.length) {
      yield* takeBearing();
      doubtful = inDoubt({ ...limits, threshold: WATCHED_FROM * threshold });
    }
    yield* measure(doubtful, limits, found);
    return found;
  };
}
