// Where Newton's method starts: where the last few answers point, or at the last, or at the flat fit.
import { Extrapolation } from '../classifier/extrapolation.ts';
import type { Penalty } from '../model.ts';
import type { Task } from '../task.ts';
import { type Design, widthOf } from './design.ts';
import { Point, type Prices } from './point.ts';

/** The large weights of a penalty this many times weaker are a worse start than none. */
const TOO_WEAK = 1e3;

export class Starts {
  private readonly extrapolation: Extrapolation;
  /** No weights, and the intercepts that give each class its share of the rows. */
  private readonly flat: Float64Array;
  private last: (Penalty & { values: Float64Array; point?: Point }) | undefined;
  private readonly design: Design;

  constructor(design: Design) {
    this.design = design;
    const width = widthOf(design);
    const counts = classCounts(design);
    this.flat = new Float64Array(design.classCount * width);
    this.extrapolation = new Extrapolation(this.flat.length);
    counts.forEach((count, k) => (this.flat[(k + 1) * width - 1] = Math.log(count / counts[0])));
  }

  add(penalty: Penalty, values: Float64Array, point?: Point): void {
    this.last = { ...penalty, values, point };
    this.extrapolation.add(penalty, values.slice());
  }

  /** Forgets an answer that would be a bad start for this λ, and gives the λ that it will start from. */
  prepareFor({ lambda, l1Ratio }: Penalty): number {
    const { last } = this;
    // The elastic net keeps copies side by side, and the lasso cannot start from those.
    if (last && (lambda > TOO_WEAK * last.lambda || (l1Ratio === 1 && last.l1Ratio < 1)))
      this.last = undefined;
    return this.last?.lambda ?? Infinity;
  }

  *for(prices: Prices): Task<Point> {
    const { design, last } = this;
    if (!last) return yield* Point.at(design, this.flat.slice(), prices);
    const guess = last.values.slice();
    if (last.point && this.extrapolation.guess(prices, guess) > 0) {
      if (prices.isSparse)
        for (let v = 0; v < guess.length; v++) if (!(guess[v] * last.values[v] > 0)) guess[v] = 0;
      const point = yield* Point.at(design, guess, prices);
      // Where large weights cancel, a small error in one of them spoils the guess.
      if (point.objective(prices) < last.point.objective(prices)) return point;
    }
    return yield* Point.at(design, last.values.slice(), prices);
  }
}

export function classCounts({
  kept,
  target,
  classCount,
}: Pick<Design, 'kept' | 'target' | 'classCount'>): number[] {
  const counts = new Array<number>(classCount).fill(0);
  for (const row of kept) counts[target[row]]++;
  return counts;
}
