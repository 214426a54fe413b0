import { min } from 'd3-array';

/** Errors this close, relative to their size, differ by rounding alone. */
const TIE = 1e-9;

export interface Pick {
  lambda: number;
  error: number;
}

export interface Winner extends Pick {
  /** Set when nothing tried on that side did worse, so that a better λ may lie beyond. */
  edge: 'weakest' | 'strongest' | null;
  /** The strongest penalty whose error is within one standard error of the best. */
  oneStandardError: Pick | null;
}

/** `lambdas` ascend. A tie goes to the stronger penalty, which gives the simpler model. */
export function pickWinner(
  lambdas: readonly number[],
  errors: Float64Array,
  standardErrors?: Float64Array,
): Winner {
  const strongestWithin = (limit: number): number => errors.findLastIndex((error) => error <= limit);
  const pickAt = (index: number): Pick => ({ lambda: lambdas[index], error: errors[index] });
  const tied = (min(errors) ?? 0) * (1 + TIE);
  const best = strongestWithin(tied);
  return {
    ...pickAt(best),
    edge: best === lambdas.length - 1 ? 'strongest' : errors[0] <= tied ? 'weakest' : null,
    oneStandardError: standardErrors ? pickAt(strongestWithin(errors[best] + standardErrors[best])) : null,
  };
}
