// A price λ on the size of the weights and a budget for it give the same answers. Either one finds the other.
import type { Fitter, Penalty } from '../model.ts';
import type { Task } from '../task.ts';
import { countZeros, pullAt, sizeOf, weightsAt, type Bowl, type Pair } from './bowl.ts';

export type Strength = { lambda: number } | { budget: number };

export interface Answer {
  weights: Pair;
  /** λ is infinite for an L2 budget of 0, which no finite λ reaches. */
  penalty: Penalty;
  budget: number;
}

const HALVINGS = 46;
/** The share of λ within which the search cannot tell which side of a corner it is on. */
const DOUBT = 1e-12;

/** The least λ at which both weights are zero. Under L2 it is infinite, unless they are zero to begin with. */
export function allZeroLambda(bowl: Bowl, l1Ratio: number): number {
  const strongestPull = Math.max(...pullAt(bowl, [0, 0]).map(Math.abs));
  return strongestPull === 0 ? 0 : strongestPull / l1Ratio;
}

export function* findAnswer(fitter: Fitter, bowl: Bowl, l1Ratio: number, strength: Strength): Task<Answer> {
  if ('budget' in strength) return yield* spend(fitter, bowl, l1Ratio, strength.budget);
  const penalty = { lambda: strength.lambda, l1Ratio };
  // Rounding in the rows would move an optimum that lies on an axis off it, by 1e-17.
  const weights = penalty.lambda === 0 ? bowl.optimum : yield* weightsAt(fitter, penalty);
  return { weights, penalty, budget: sizeOf(weights, l1Ratio) };
}

/** The size of the weights only falls as λ rises, so halving finds the λ that spends the budget. */
function* spend(fitter: Fitter, bowl: Bowl, l1Ratio: number, budget: number): Task<Answer> {
  const answer = (weights: Pair, lambda: number): Answer => ({
    weights,
    penalty: { lambda, l1Ratio },
    budget,
  });
  if (budget >= sizeOf(bowl.optimum, l1Ratio) * (1 - DOUBT)) return answer(bowl.optimum, 0);
  if (budget === 0) return answer([0, 0], allZeroLambda(bowl, l1Ratio));

  // Ridge weights are never longer than the pull at the origin over 2λ.
  const ridgeBound = Math.hypot(...pullAt(bowl, [0, 0])) / (2 * Math.sqrt(budget));
  let [low, high] = [0, l1Ratio === 0 ? ridgeBound : allZeroLambda(bowl, l1Ratio)];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const lambda = (low + high) / 2;
    if (sizeOf(yield* weightsAt(fitter, { lambda, l1Ratio }), l1Ratio) > budget) low = lambda;
    else high = lambda;
  }

  // Round settings often put the answer exactly where it reaches a corner. The side with the zero is the true one.
  const [weaker, stronger] = [low * (1 - DOUBT), high * (1 + DOUBT)];
  const outer = yield* weightsAt(fitter, { lambda: weaker, l1Ratio });
  const inner = yield* weightsAt(fitter, { lambda: stronger, l1Ratio });
  return countZeros(inner) === 1 ? answer(inner, stronger) : answer(outer, weaker);
}
