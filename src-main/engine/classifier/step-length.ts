import { isPauseDue, type Task } from '../task.ts';

/** A convex function along a step, from 0 to 1, which falls at 0 and is too high or too steep at 1. */
export interface Section {
  slopeAt(share: number): number;
  /** The work in one `slopeAt`, in multiplications. */
  cost: number;
  /** The slope that it may have where the search ends. */
  steepest: number;
  /** A smaller share would be lost in rounding. */
  shortest: number;
}

/**
 * By bisection on the slope, gives a share just past the lowest point, so that a row which blocks the way counts in the
 * next Hessian. A gentle slope alone would not do: the log loss can rise gently for a very long way.
 */
export function* stepLength({ slopeAt, cost, steepest, shortest }: Section): Task<number> {
  let [low, high, slope] = [0, 1, Infinity];
  // By convexity it falls by at least this from 0 to `low`, and then rises by (high − low) · slope at most.
  let fall = 0;
  while (high > shortest && high - low > 1e-15 * high) {
    const middle = (low + high) / 2;
    const found = slopeAt(middle);
    if (found < 0) [low, fall] = [middle, fall - (middle - low) * found];
    else [high, slope] = [middle, found];
    if (slope <= steepest && (high - low) * slope <= fall) break;
    if (isPauseDue(cost)) yield;
  }
  return high;
}
