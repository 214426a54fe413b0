// The linear system for the non-zero weights, in float64:
//
//   (C + ridge · costs²) · w = cross − threshold · slopes,    on the columns that are in,
//
// where a slope is the column's cost with its weight's sign. The factor follows the columns as they come and go.
import { Cholesky } from '../linear/cholesky.ts';
import { addScaled, dot, zeros } from '../linear/kernels.ts';
import { isPauseDue, type Task } from '../task.ts';
import type { Design } from './design.ts';
import { refineShifted } from './shifted-solve.ts';

/** A column with less than this share of its variance unexplained is, to float64, a sum of the others. */
const SPANNED = 1e-13;
/** A column with less variance is constant on the rows that have any weight. */
const CONSTANT = 1e-26;
/** Up to this size, a new factor is quicker than iterating with the old one. */
const SMALL = 32;
/** On the way down a path, a new factor is made for this share of the ridge, so that it serves for longer. */
const AHEAD = 0.75;

export class ActiveSystem {
  readonly columns: number[] = [];
  readonly slopes: number[] = [];
  private readonly design: Design;
  private readonly factor: Cholesky;
  private cross: Float64Array = new Float64Array(0);
  ridge = 0;
  private factoredRidge = 0;
  /** The last weight that each column had, to start from when the factor is for another ridge. */
  private readonly latest: Float64Array;
  /** Steps of iteration: in the last solve, and in all the solves that this factor has served. */
  private effort = { last: 0, total: 0, solves: 0 };
  /** The position of the first column that was given a made-up pivot. */
  private firstSpanned = Infinity;

  constructor(design: Design) {
    this.design = design;
    this.factor = new Cholesky(design.scaling.costs.length, 2);
    this.latest = new Float64Array(design.scaling.costs.length);
  }

  condition(): number {
    if (this.firstSpanned < Infinity) return Infinity;
    return this.factor.condition() * (this.ridge < this.factoredRidge ? this.factoredRidge / this.ridge : 1);
  }

  /** Whether the factor is for another ridge, so that an exact solve takes several steps. */
  get isShifted(): boolean {
    return this.ridge !== this.factoredRidge;
  }

  slopeOf(column: number): number {
    return this.slopes[this.columns.indexOf(column)];
  }

  setCross(cross: Float64Array): void {
    this.cross = cross;
    const [carried] = this.factor.carried;
    this.columns.forEach((column, i) => (carried[i] = cross[column]));
    this.factor.forward(carried);
  }

  setRidge(ridge: number): void {
    if (ridge === this.ridge) return;
    const size = this.columns.length;
    const isWalking = size > SMALL && ridge < this.ridge && ridge > AHEAD * this.ridge;
    this.ridge = ridge;
    const ratio = ridge / this.factoredRidge;
    // A new factor costs size / 6 steps. It is due when a solve takes more than the average, with that cost shared out.
    const { last, total, solves } = this.effort;
    const isWorn = last * solves > total + size / 6;
    if (size > SMALL && ratio > 1 / 16 && ratio < 2 && !isWorn && (isWalking || ratio > 0.5)) return;
    this.factoredRidge = isWalking ? AHEAD * ridge : ridge;
    this.effort = { last: 0, total: 0, solves: 0 };
    this.truncate(0);
  }

  /** Makes these the columns that are in. */
  *follow(columns: readonly number[], slopeAt: (position: number) => number): Task<void> {
    for (let i = 0; i < this.columns.length;) {
      if (this.columns[i] === columns[i] && this.slopes[i] === slopeAt(i)) {
        i++;
      } else if (this.firstSpanned < Infinity) {
        this.truncate(this.firstSpanned);
      } else if (this.columns[i] === columns[i] || i === columns.length) {
        this.truncate(i);
      } else {
        this.factor.remove(i);
        this.columns.splice(i, 1);
        this.slopes.splice(i, 1);
        if (isPauseDue(2 * (this.columns.length - i) ** 2)) yield;
      }
    }
    for (let i = this.columns.length; i < columns.length; i++)
      yield* this.admit(columns[i], slopeAt(i), -Infinity);
  }

  /** Lets a column in, unless the others leave less than the share `least` of it unexplained. Gives that share. */
  *admit(column: number, slope: number, least: number): Task<number> {
    const { covariances, scaling } = this.design;
    const size = this.columns.length;
    const row = zeros(size + 1);
    yield* covariances.fill(row, column, this.columns);
    const diagonal =
      covariances.variances[column] + this.factoredRidge * scaling.costs[column] * scaling.costs[column];
    row[size] = Math.min(Math.max(diagonal, CONSTANT), 1e307);
    const unexplained = this.factor.project(row) * Number(diagonal > CONSTANT);
    if (isPauseDue(size * size)) yield;
    if (unexplained < least) return unexplained;
    // With a tiny pivot the best weights lie far off in the one direction that leaves the fit as it is,
    // and on the way there the search drops a column.
    if (!(unexplained > SPANNED)) this.firstSpanned = Math.min(this.firstSpanned, size);
    this.factor.append(row, Math.max(unexplained, SPANNED), [this.cross[column], slope]);
    this.columns.push(column);
    this.slopes.push(slope);
    return unexplained;
  }

  /** A rough answer takes the ridge that the factor lacks at the latest weights, and so gains on them each time. */
  *solve(threshold: number, isRough: boolean): Task<Float64Array> {
    const { columns, factor, latest, effort } = this;
    const size = columns.length;
    const [cross, slope] = factor.carried;
    const x = zeros(size);
    for (let i = 0; i < size; i++) x[i] = cross[i] - threshold * slope[i];
    if (this.isShifted) {
      const { costs } = this.design.scaling;
      const energy = dot(x, x);
      const [shift, rest] = [zeros(size), zeros(size)];
      for (let i = 0; i < size; i++) {
        shift[i] = (this.ridge - this.factoredRidge) * costs[columns[i]] * costs[columns[i]];
        rest[i] = shift[i] * latest[columns[i]];
      }
      factor.forward(rest);
      addScaled(x, rest, -1);
      factor.backward(x);
      if (!isRough) {
        for (let i = 0; i < size; i++) rest[i] = shift[i] * (latest[columns[i]] - x[i]);
        effort.last = yield* refineShifted(factor, shift, x, rest, energy);
        effort.total += effort.last;
        effort.solves++;
      }
    } else {
      factor.backward(x);
    }
    if (this.ridge > 0) {
      latest.fill(0);
      for (let i = 0; i < size; i++) latest[columns[i]] = x[i];
    }
    if (isPauseDue(size * size)) yield;
    return x;
  }

  /** How much of each column that is in makes the best likeness of this one. */
  *sharesOf(column: number): Task<Float64Array> {
    const shares = zeros(this.columns.length);
    yield* this.design.covariances.fill(shares, column, this.columns);
    this.factor.forward(shares);
    this.factor.backward(shares);
    if (isPauseDue(shares.length ** 2)) yield;
    return shares;
  }

  /** How far errors of size 1 in the equations can move the weight at this position. */
  leverageOn(position: number): number {
    const row = zeros(this.columns.length);
    row[position] = 1;
    this.factor.forward(row);
    this.factor.backward(row);
    return Math.sqrt(dot(row, row));
  }

  private truncate(size: number): void {
    this.factor.truncate(size);
    this.columns.length = this.slopes.length = size;
    if (size <= this.firstSpanned) this.firstSpanned = Infinity;
  }
}
