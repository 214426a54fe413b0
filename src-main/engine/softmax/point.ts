// The objective at one value of the variables, and its derivatives.
import type { Penalty } from '../model.ts';
import { addScaled } from '../linear/kernels.ts';
import { isPauseDue, type Task } from '../task.ts';
import { type Design, Variables, widthOf } from './design.ts';
import { differentiate, topOf } from './loss.ts';
import { shiftColumns } from './shift.ts';

/** The penalty as Σ l1 · |w| + l2 · w² / 2, with an entry for each of a class's variables. The intercept's are 0. */
export interface Prices extends Penalty {
  l1: Float64Array;
  l2: Float64Array;
  /** If so, a weight of zero is no variable until it is let in. */
  isSparse: boolean;
}

/** It leaves room below overflow for sums. */
const DEAREST = 1e305;

export function pricesOf(design: Design, { lambda, l1Ratio }: Penalty): Prices {
  const [l1, l2] = [new Float64Array(widthOf(design)), new Float64Array(widthOf(design))];
  const { penaltyFactors } = design.scaling;
  for (let j = 0; j < penaltyFactors.length; j++) {
    l1[j] = Math.min(lambda * l1Ratio * penaltyFactors[j], DEAREST);
    l2[j] = Math.min(2 * (1 - l1Ratio) * lambda * penaltyFactors[j] * penaltyFactors[j], DEAREST);
  }
  return { lambda, l1Ratio, l1, l2, isSparse: lambda * l1Ratio > 0 };
}

/** All that the KKT conditions ask of a point. */
export type Position = Pick<Point, 'values' | 'free' | 'residuals' | 'curvature'>;

export class Point {
  /** Of every variable. */
  readonly values: Float64Array;
  /** The variables that may move: all but zero weights under an L1 penalty, and class 0's intercept, which stays 0. */
  readonly free: Variables;
  readonly scores: Float64Array;
  /** The probabilities, which are 0 on a row that is held out. */
  readonly chances: Float64Array;
  /** (1 for the row's own class, else 0) − its probability. The loss's gradient is −Zᵀ · residuals / n. */
  readonly residuals: Float64Array;
  /** The mean of p · (1 − p), which is a typical entry on the diagonal of the loss's Hessian. */
  curvature = 0;
  readonly design: Design;
  private meanLoss: number | undefined;
  private scratch: Float64Array | undefined;

  /** It keeps `values`, once they have been given their best shifts. */
  static *at(design: Design, values: Float64Array, prices: Prices): Task<Point> {
    shiftColumns(values, prices);
    const point = new Point(design, values, freeAt(design, values, prices));
    yield* point.free.scores(picked(values, point.free.list), point.scores);
    if (design.offsets) addScaled(point.scores, design.offsets, 1);
    point.curvature = differentiate(design, point.scores, point.chances, point.residuals);
    if (isPauseDue(30 * point.scores.length + 5 * values.length)) yield;
    return point;
  }

  private constructor(design: Design, values: Float64Array, free: Variables) {
    const size = design.classCount * design.target.length;
    const { buffer } = new Float64Array(3 * size);
    [this.scores, this.chances, this.residuals] = [0, 1, 2].map(
      (i) => new Float64Array(buffer, 8 * i * size, size),
    );
    this.design = design;
    this.values = values;
    this.free = free;
  }

  /** The mean log loss of the kept rows. */
  loss(): number {
    if (this.meanLoss !== undefined) return this.meanLoss;
    const { kept, target } = this.design;
    let sum = 0;
    for (const row of kept) {
      const own = target[row] * target.length + row;
      if (this.residuals[own] < 0.5) sum -= Math.log1p(-this.residuals[own]);
      else if (this.chances[own] > 1e-300) sum -= Math.log(this.chances[own]);
      else sum += this.scores[topOf(this.scores, row, target.length)] - this.scores[own];
    }
    return (this.meanLoss = sum / kept.length);
  }

  objective({ l1, l2 }: Prices): number {
    let total = this.loss();
    for (const variable of this.free.list) {
      const [size, j] = [Math.abs(this.values[variable]), variable % l1.length];
      total += size * (l1[j] + (l2[j] * size) / 2);
    }
    return total;
  }

  /** The loss's Hessian on these variables, times a vector. */
  *hessianTimes(variables: Variables, vector: Float64Array): Task<Float64Array> {
    const change = yield* variables.scores(vector, (this.scratch ??= new Float64Array(this.scores.length)));
    return yield* variables.products(this.curve(change));
  }

  /** Other values, with the residuals that the loss's quadratic model at this point expects of them. */
  *modelAt(values: Float64Array, prices: Prices): Task<Position> {
    const { design, scores, curvature } = this;
    const free = freeAt(design, values, prices);
    const change = yield* free.scores(
      picked(values, free.list),
      (this.scratch ??= new Float64Array(scores.length)),
    );
    addScaled(change, scores, -1);
    const residuals = this.residuals.slice();
    addScaled(residuals, this.curve(change), -design.kept.length);
    return { values, free, residuals, curvature };
  }

  /** Multiplies a change in the scores, in place, by the loss's Hessian: (diag(p) − p · pᵀ) / n for each row. */
  private curve(change: Float64Array): Float64Array {
    const { chances } = this;
    const { kept, target } = this.design;
    const [n, share] = [target.length, 1 / kept.length];
    for (let row = 0; row < n; row++) {
      // Measuring from the row's own class changes nothing but the rounding.
      const origin = change[(target[row] * n + row) | 0];
      let mean = 0;
      for (let at = row; at < change.length; at += n) mean += chances[at] * (change[at] - origin);
      for (let at = row; at < change.length; at += n)
        change[at] = share * chances[at] * (change[at] - origin - mean);
    }
    return change;
  }
}

function freeAt(design: Design, values: Float64Array, { isSparse }: Prices): Variables {
  const [width, list] = [widthOf(design), [] as number[]];
  for (let start = 0; start < values.length; start += width) {
    if (start > 0) list.push(start + width - 1);
    for (let v = start; v < start + width - 1; v++) if (!isSparse || values[v] !== 0) list.push(v);
  }
  return new Variables(design, list);
}

export function picked(values: Float64Array, variables: readonly number[]): Float64Array {
  const chosen = new Float64Array(variables.length);
  for (let i = 0; i < chosen.length; i++) chosen[i] = values[variables[i]];
  return chosen;
}
