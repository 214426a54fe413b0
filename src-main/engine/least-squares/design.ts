// Penalised least squares on a table, with each column centred and measured in standard deviations:
//
//   minimise   wᵀ · C · w − 2 · crossᵀ · w + λ · Σ (ρ · costⱼ · |wⱼ| + (1 − ρ) · costⱼ² · wⱼ²)
//
// Regression is one such problem, and each Newton step of a classifier is another.
import type { Support } from '../active-set.ts';
import type { Rows } from '../model.ts';
import type { Scaling } from '../table/scaling.ts';
import type { Task } from '../task.ts';

/** Float64 is trusted while errors are magnified less than this, which leaves about eight good digits. */
export const CONDITION_LIMIT = 3e7;

/** Standard deviations are rounded to float64, so copies in other units tie only to about this share. */
export const COPY_WIDTH = 1e-12;

/** A column, and half the slope with which the loss falls along it: crossⱼ − (C · w)ⱼ. */
export interface Pull {
  column: number;
  pull: number;
}

/** Gives pulls that reach their limits: perhaps not all of them, but some beyond their limits if there are any. */
export type PullGauge = (at: Omit<Support, 'signs'>, limits: Limits) => Task<Pull[]>;

export interface Limits {
  /** Column j is held with threshold · costs[j]. Columns that are in the support have an infinite cost. */
  threshold: number;
  costs: Float64Array;
  /** Pulls this near their limits count as reaching them. */
  noise: number;
  /** A guess will do, which may miss some. */
  isRough: boolean;
}

/** The matrix C. */
export interface Covariances {
  variances: Float64Array;
  /** Puts the entries of `column` against each of `others` at the start of `row`. */
  fill(row: Float64Array, column: number, others: readonly number[]): Task<void>;
  times(vector: Float64Array): Task<Float64Array>;
  gauge(goal: Goal): PullGauge;
}

export interface Design {
  covariances: Covariances;
  scaling: Scaling;
  rowCount: number;
  /** Needed only when C is not exact enough. With `kept`, only those rows count. */
  table: Rows;
  kept?: Int32Array;
  /** The square roots of the rows' weights in C, if they have any. */
  rowScales?: Float64Array;
}

export interface Goal {
  cross: Float64Array;
  /** The size of the residuals behind `cross`, which its rounding errors scale with. */
  spread: number;
  /** A Newton step fits scale · residuals, on top of these weights. Otherwise the rows' target is fitted. */
  origin?: { weights: Float64Array; residuals: Float64Array; scale: number };
}

/** A weight on the edge of zero needs no more digits in a fold, which never shows it, or in a Newton step, whose slope is itself rounded. */
export const forgivesTies = ({ kept }: Pick<Design, 'kept'>, { origin }: Goal): boolean =>
  Boolean(kept ?? origin);

export interface Solution extends Omit<Support, 'signs'> {
  isLeastNorm: boolean;
  /** Float64 alone could not tell this answer from others. */
  isDelicate?: boolean;
}
