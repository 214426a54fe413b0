// The search for which weights are zero. Every route to a fit with an L1 part runs through it.
//
// Objective   a convex quadratic + Σ thresholdⱼ · |wⱼ|
// Idea        Once the non-zero weights and their signs are guessed, |w| is linear and the best weights solve one
//             linear system. If one of them comes out with the wrong sign, go only as far as its zero, and drop it.
//             If none does, let in a zero weight on which the data pulls harder than the penalty can hold.
// Stops       when no zero weight is pulled that hard: these are the optimality conditions themselves.
//             Each round lowers the objective, so no guess comes twice.
import type { Penalty } from './model.ts';
import type { Task } from './task.ts';

/** The non-zero weights. The three lists run in step. */
export interface Support {
  columns: readonly number[];
  signs: readonly number[];
  weights: ArrayLike<number>;
}

const NO_SUPPORT: Support = { columns: [], signs: [], weights: [] };

/** The last answer, as a start for the next search. */
export class WarmStart {
  private support = NO_SUPPORT;
  private l1Ratio = 1;

  keep({ l1Ratio }: Penalty, support: Support): void {
    this.l1Ratio = l1Ratio;
    this.support = support;
  }

  /** The elastic net keeps copies side by side, and the lasso cannot start from those. */
  for({ l1Ratio }: Penalty): Support {
    return l1Ratio === 1 && this.l1Ratio < 1 ? NO_SUPPORT : this.support;
  }
}

export interface Entrant {
  column: number;
  sign: number;
}

/** One penalised least-squares problem, in some arithmetic. */
export interface Subproblem {
  /** The best weights for these columns if their signs are these. One that is lost in rounding is given as 0. */
  solve(columns: readonly number[], signs: readonly number[]): Task<ArrayLike<number>>;
  /** After `solve`: columns that should come in, none if the answer is optimal. */
  entrants(): Task<Entrant[]>;
  /** After `entrants`: some zero weight is pulled exactly as hard as it is held. */
  readonly hasTie: boolean;
  /** Column j's threshold is multiplied by 1 + tilt · √j. */
  tilt: number;
}

const TIE_BREAKING_TILT = 1e-3;

/**
 * Leaves `problem` solved at its optimum. Gives nothing if rounding made the search go round in circles.
 * With copies among the columns the lasso has many answers. A slight tilt in favour of the earlier columns picks
 * one of them, so that the answer does not depend on `start`.
 */
export function* findSupport(problem: Subproblem, start: Support): Task<Support | undefined> {
  const found = yield* descend(problem, start);
  if (!found || !problem.hasTie) return found;
  problem.tilt = TIE_BREAKING_TILT;
  const favoured = yield* descend(problem, found);
  problem.tilt = 0;
  return yield* descend(problem, favoured ?? found);
}

function* descend(problem: Subproblem, start: Support): Task<Support | undefined> {
  let support = start;
  let largestSize = 0;
  for (let round = 0; round < 1000 + 50 * largestSize; round++) {
    const { columns, signs } = support;
    largestSize = Math.max(largestSize, columns.length);
    const best = yield* problem.solve(columns, signs);
    if (!haveSigns(best, signs)) {
      support = advanceToFirstZero(support, best);
      continue;
    }
    const entrants = yield* problem.entrants();
    if (entrants.length === 0) return { columns, signs, weights: best };
    support = enlarged(support, best, entrants);
  }
  return undefined;
}

function haveSigns(weights: ArrayLike<number>, signs: readonly number[]): boolean {
  for (let i = 0; i < signs.length; i++) if (!(signs[i] * weights[i] > 0)) return false;
  return true;
}

function enlarged({ columns, signs }: Support, best: ArrayLike<number>, entrants: Entrant[]): Support {
  const next = { columns: [...columns], signs: [...signs], weights: [] as number[] };
  for (let i = 0; i < best.length; i++) next.weights.push(best[i]);
  for (const { column, sign } of entrants) {
    next.columns.push(column);
    next.signs.push(sign);
    next.weights.push(0);
  }
  return next;
}

const stepToZero = (sign: number, from: number, to: number): number =>
  sign * to > 0 ? Infinity : from / (from - to) || 0;

function advanceToFirstZero({ columns, signs, weights }: Support, best: ArrayLike<number>): Support {
  let step = Infinity;
  for (let i = 0; i < signs.length; i++) step = Math.min(step, stepToZero(signs[i], weights[i], best[i]));
  const next = { columns: [] as number[], signs: [] as number[], weights: [] as number[] };
  for (let i = 0; i < signs.length; i++) {
    // Entrants that turn the wrong way all leave at once. Otherwise one leaves, and a tie shows in the next round.
    if (stepToZero(signs[i], weights[i], best[i]) === step && (step === 0 || next.columns.length === i))
      continue;
    next.columns.push(columns[i]);
    next.signs.push(signs[i]);
    next.weights.push(signs[i] * Math.max(0, signs[i] * (weights[i] + step * (best[i] - weights[i]))));
  }
  return next;
}
