import type { CrossValidationPlan, Fit, LambdaRange, Penalty } from './model.ts';
import { Refusal } from './refusal.ts';
import { isPauseDue, type Task } from './task.ts';

/** Starts each fit from its last. One task at a time may use it, and it is spoilt if that task is dropped. */
export type Solver<Result = Fit> = (penalty: Penalty) => Task<Result>;

/** Rows made ready for one kind of model. It never changes, so tasks can share it. */
export interface Problem {
  createSolver(): Solver;
  lambdaRange(l1Ratio: number): Task<LambdaRange>;
  /** Fits the other rows at each λ of the plan, and gives the mean error on these. */
  heldOutErrors(heldOut: Int32Array, plan: CrossValidationPlan): Task<Float64Array>;
}

/** Goes from the strongest penalty down, as each answer is a good start for the next. Keeps the order given. */
export function* walkPath<Result>(
  solve: Solver<Result>,
  lambdas: readonly number[],
  l1Ratio: number,
): Task<Result[]> {
  const results = new Array<Result>(lambdas.length);
  const strongestFirst = lambdas.map((_, i) => i).sort((a, b) => lambdas[b] - lambdas[a]);
  for (let done = 0; done < lambdas.length; done++) {
    const i = strongestFirst[done];
    const solving = solve({ lambda: lambdas[i], l1Ratio });
    let step = solving.next();
    for (; !step.done; step = solving.next()) yield done / lambdas.length;
    results[i] = step.value;
    if (isPauseDue(10_000)) yield (done + 1) / lambdas.length;
  }
  return results;
}

interface Scales {
  /** Half the steepest slope of the loss when all weights are zero. */
  strongestPull: number;
  /** Under a strong ridge, the fit is about ridgeReach / λ of the target's spread from flat. */
  ridgeReach: number;
  /** A penalty that costs a ten-thousandth of this is not felt. */
  lossAtStake: number;
  unpenalised(): Task<Pick<Fit, 'penalisedWeights'>>;
}

const WIDEST = 1e-24;
const NARROWEST = 1e-2;

export function* rangeFrom(scales: Scales, l1Ratio: number): Task<LambdaRange> {
  // The nudge keeps rounding from leaving the last weight just short of zero.
  const allZero = (2 * scales.strongestPull * (1 + 1e-9)) / l1Ratio;
  const flat = Math.min(allZero, (100 * scales.ridgeReach) / (1 - l1Ratio));
  if (!(flat > 1e-280 && flat < 1e280)) return { faint: 1e-6, flat: 1 };
  // A fit at λ has at most λ · (the size of the unpenalised weights) more loss than the unpenalised one.
  let size = 0;
  try {
    const { penalisedWeights } = yield* scales.unpenalised();
    for (const weight of penalisedWeights)
      size += Math.abs(weight) * (l1Ratio + (1 - l1Ratio) * Math.abs(weight));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    size = Infinity;
  }
  const faint = (1e-4 * scales.lossAtStake) / size || 0;
  return { faint: Math.min(Math.max(faint, flat * WIDEST), flat * NARROWEST), flat };
}
