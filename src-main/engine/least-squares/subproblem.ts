import type { Entrant, Subproblem } from '../active-set.ts';
import { dot } from '../linear/kernels.ts';
import type { Penalty } from '../model.ts';
import { isPauseDue, type Task } from '../task.ts';
import { ActiveSystem } from './active-system.ts';
import { partsOf } from './dependence.ts';
import { CONDITION_LIMIT, COPY_WIDTH, type Design, type Goal, type PullGauge } from './design.ts';

const ROUNDING = 16 * Number.EPSILON;
/** A column that is nearly a sum of those already in comes in only on its own. */
const DISTINCT = 1e-6;

/** The active-set search's view of a table, in float64. */
export class TableSubproblem implements Subproblem {
  tilt = 0;
  /** Solves are quick and inexact, which is enough for a guess at the support. */
  isRough = false;
  /** Zero weights that are pulled too nearly as hard as they are held for float64 to tell. */
  private ties: number[] = [];
  /** Columns that were found to be sums of others, and rightly zero while those are in with these slopes. */
  private readonly knownSums = new Map<number, { column: number; slope: number }[]>();
  private readonly design: Design;
  private readonly system: ActiveSystem;
  private readonly spreads: Float64Array;
  private readonly widestSpread: number;
  private readonly outsideCosts: Float64Array;
  private goal: Goal;
  private gauge: PullGauge | undefined;
  private threshold = 0;
  private weights: Float64Array = new Float64Array(0);
  /** The rounding error in a pull. */
  private noise = 0;

  constructor(design: Design, goal: Goal) {
    this.design = design;
    this.goal = goal;
    this.system = new ActiveSystem(design);
    this.system.setCross(goal.cross);
    this.spreads = design.covariances.variances.map((variance) => Math.sqrt(Math.max(variance, 0)));
    this.widestSpread = Math.max(0, ...this.spreads);
    this.outsideCosts = design.scaling.costs.slice();
  }

  /** Whether the last answer can be trusted, ties apart. */
  get isSure(): boolean {
    return this.system.condition() < CONDITION_LIMIT;
  }

  get isShifted(): boolean {
    return this.system.isShifted;
  }

  get hasTie(): boolean {
    return this.ties.length > 0;
  }

  /** By what share of its threshold a pull that was taken for a tie may miss it. */
  get tieDoubt(): number {
    const { costs } = this.design.scaling;
    return this.ties.reduce((most, j) => Math.max(most, this.noise / (this.threshold * costs[j])), 0);
  }

  /** Whether rounding could have given some weight its sign. */
  *hasFaintWeight(): Task<boolean> {
    const { weights, noise, system } = this;
    const reach = noise * system.condition();
    for (let i = 0; i < weights.length; i++) {
      if (Math.abs(weights[i]) >= reach) continue;
      if (Math.abs(weights[i]) < noise * system.leverageOn(i)) return true;
      if (isPauseDue(weights.length ** 2)) yield;
    }
    return false;
  }

  /** The pull on a sum of the columns that are in is the sum of their thresholds, so such a tie is no accident of rounding. */
  *areTiesSums(): Task<boolean> {
    const { system, design } = this;
    if (system.ridge > 0) return !this.hasTie;
    for (const tie of this.ties) {
      if (this.knownSums.get(tie)?.every(({ column, slope }) => system.slopeOf(column) === slope)) continue;
      const shares = yield* system.sharesOf(tie);
      const strain = Math.abs(dot(shares, Float64Array.from(system.slopes))) / design.scaling.costs[tie];
      if (strain > 1 + COPY_WIDTH + ROUNDING * system.condition()) return false;
      const parts = yield* partsOf(design, tie, system.columns, shares);
      if (!parts) return false;
      this.knownSums.set(
        tie,
        parts.map((column) => ({ column, slope: system.slopeOf(column) })),
      );
    }
    return true;
  }

  aim({ lambda, l1Ratio }: Penalty, goal: Goal): void {
    this.threshold = (lambda * l1Ratio) / 2;
    this.system.setRidge(lambda * (1 - l1Ratio));
    if (goal === this.goal) return;
    this.goal = goal;
    this.gauge = undefined;
    this.system.setCross(goal.cross);
  }

  *solve(columns: readonly number[], signs: readonly number[]): Task<Float64Array> {
    const { spreads, system } = this;
    yield* system.follow(columns, (i) => (signs[i] ?? 0) * this.costOf(columns[i]));
    const weights = (this.weights = yield* system.solve(this.threshold, this.isRough));
    let size = 0;
    for (let i = 0; i < weights.length; i++) size += spreads[columns[i]] * Math.abs(weights[i]);
    this.noise = ROUNDING * (this.goal.spread + this.widestSpread * size);
    if (this.threshold === 0 || !(system.condition() < CONDITION_LIMIT)) return weights;
    for (let i = 0; i < weights.length; i++) {
      const stiffness = spreads[columns[i]] ** 2 + system.ridge * system.slopes[i] ** 2;
      if (Math.abs(weights[i]) * stiffness < this.noise / 2) weights[i] = 0;
    }
    return weights;
  }

  *entrants(): Task<Entrant[]> {
    const { threshold, noise, system, outsideCosts: costs } = this;
    costs.set(this.design.scaling.costs);
    if (this.tilt) costs.forEach((_, j) => (costs[j] = this.costOf(j)));
    for (const column of system.columns) costs[column] = Infinity;
    this.gauge ??= this.design.covariances.gauge(this.goal);
    // Errors in the weights add to the error in a pull.
    const doubt = noise * (this.isSure ? 1 + Math.sqrt(system.condition()) : 1);
    const pulls = yield* this.gauge(
      { columns: system.columns, weights: this.weights },
      { threshold, costs, noise: doubt, isRough: this.isRough },
    );
    this.ties = pulls.map(({ column }) => column);
    if (pulls.length === 0) return [];
    // Of copies, the earliest comes in.
    const strong = pulls
      .map(({ column, pull }) => ({ column, pull, excess: Math.abs(pull) - threshold * costs[column] }))
      .filter(({ excess }) => excess > noise)
      .sort((a, b) => (Math.abs(b.excess - a.excess) > noise ? b.excess - a.excess : a.column - b.column));

    // Several come in at once, but not so many that most would have to leave again.
    const entrants: Entrant[] = [];
    for (const { column, pull } of strong.slice(0, 2 + system.columns.length / 4)) {
      const sign = Math.sign(pull);
      const isFirst = entrants.length === 0;
      const unexplained = yield* system.admit(column, sign * costs[column], isFirst ? -Infinity : DISTINCT);
      if (isFirst || !(unexplained < DISTINCT)) entrants.push({ column, sign });
      if (isFirst && unexplained < DISTINCT) break;
    }
    return entrants;
  }

  private costOf(column: number): number {
    const cost = this.design.scaling.costs[column];
    return this.tilt ? cost * (1 + this.tilt * Math.sqrt(this.design.scaling.sources[column])) : cost;
  }
}
