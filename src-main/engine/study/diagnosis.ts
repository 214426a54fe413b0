import { minIndex } from 'd3-array';

/** An error up to this many times the best is as good as the best: held-out errors are noisy. */
const AS_GOOD = 1.25;
/** Gaps below this share of the flat fit's error cannot be seen, however large their ratio. */
const INVISIBLE = 0.002;
/** A model has found nothing unless it gets below this share of the flat fit's error. */
const FOUND_SOMETHING = 0.9;
const FEWEST_VALIDATION_ROWS = 3;

export interface Evidence {
  lambda: number;
  trainingError: number;
  validationError: number;
  validationRows: number;
  /** Ascending, and ending where the fit is flat. */
  pathLambdas: readonly number[];
  pathValidationErrors: Float64Array;
  /** The best validation error along the path of a more flexible model, where there is one. */
  flexibleError?: number;
}

export type Verdict = 'overfitting' | 'good' | 'underfitting' | 'unknown';

export type Diagnosis =
  | { verdict: 'unknown'; cause: 'too-few-rows' | 'no-pattern' }
  | { verdict: 'good'; cause: 'near-best' }
  | { verdict: 'overfitting'; cause: 'needs-more-penalty'; betterError: number }
  | { verdict: 'underfitting'; cause: 'needs-less-penalty' | 'too-stiff'; betterError: number };

/** Judges a fit by what other fits achieve on the same validation rows, never by its λ or degree. */
export function diagnose(evidence: Evidence): Diagnosis {
  const { pathValidationErrors: errors, validationError, flexibleError } = evidence;
  if (evidence.validationRows < FEWEST_VALIDATION_ROWS) return { verdict: 'unknown', cause: 'too-few-rows' };

  const best = minIndex(errors);
  const flatError = errors[errors.length - 1];
  const isClearlyWorse = (error: number, than: number): boolean =>
    error > AS_GOOD * than + INVISIBLE * flatError;
  const isOffBest = isClearlyWorse(validationError, errors[best]);

  if (isOffBest && evidence.lambda < evidence.pathLambdas[best]) {
    return { verdict: 'overfitting', cause: 'needs-more-penalty', betterError: errors[best] };
  }
  if (isOffBest) return { verdict: 'underfitting', cause: 'needs-less-penalty', betterError: errors[best] };
  // The best λ for a straight line through a wave is still a poor fit: it misses even the points that it has seen.
  const smallerError = Math.min(evidence.trainingError, validationError);
  if (flexibleError !== undefined && isClearlyWorse(smallerError, AS_GOOD * flexibleError)) {
    return { verdict: 'underfitting', cause: 'too-stiff', betterError: flexibleError };
  }
  if (errors[best] >= FOUND_SOMETHING * flatError) return { verdict: 'unknown', cause: 'no-pattern' };
  return { verdict: 'good', cause: 'near-best' };
}
