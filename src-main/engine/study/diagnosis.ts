import { minIndex } from 'd3-array';

/** However many rows there are, an error within this share of the best is as good as the best. */
const AS_GOOD = 0.1;
/** Gaps below this share of the flat fit's error cannot be seen, however large their ratio. */
const INVISIBLE = 0.002;
/** A model has found nothing unless it gets below this share of the flat fit's error. */
const FOUND_SOMETHING = 0.9;
/** Training error below this share of the validation error shows rows learnt by heart, if the latter is worth a word. */
const BY_HEART = { trainingShare: 0.02, leastShareOfFlat: 0.1 };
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

export type Diagnosis =
  | { verdict: 'unknown'; cause: 'too-few-rows' | 'no-pattern' }
  | { verdict: 'unknown'; cause: 'could-be-luck'; betterError: number }
  | { verdict: 'good'; cause: 'near-best' }
  | { verdict: 'overfitting'; cause: 'needs-more-penalty'; betterError: number }
  | { verdict: 'overfitting'; cause: 'by-heart' }
  | { verdict: 'underfitting'; cause: 'needs-less-penalty' | 'too-stiff'; betterError: number };

/** Judges a fit by what other fits achieve on the same validation rows, never by its λ or degree. */
export function diagnose(evidence: Evidence): Diagnosis {
  const { pathValidationErrors: errors, validationError, flexibleError } = evidence;
  if (evidence.validationRows < FEWEST_VALIDATION_ROWS) return { verdict: 'unknown', cause: 'too-few-rows' };

  const best = minIndex(errors);
  const betterError = errors[best];
  const flatError = errors[errors.length - 1];
  // A mean of n squared misses is itself uncertain, by about √(2/n) of its size.
  const luck = Math.sqrt(2 / evidence.validationRows);
  const exceeds = (error: number, other: number, lucks: number): boolean =>
    error > other * (1 + Math.max(AS_GOOD, lucks * luck)) + INVISIBLE * flatError;

  if (exceeds(validationError, betterError, 2)) {
    return evidence.lambda < evidence.pathLambdas[best]
      ? { verdict: 'overfitting', cause: 'needs-more-penalty', betterError }
      : { verdict: 'underfitting', cause: 'needs-less-penalty', betterError };
  }
  // The best λ for a straight line through a wave is still a poor fit: it misses even the points that it has seen.
  if (
    flexibleError !== undefined &&
    exceeds(Math.min(evidence.trainingError, validationError), flexibleError, 2)
  ) {
    return { verdict: 'underfitting', cause: 'too-stiff', betterError: flexibleError };
  }
  if (betterError >= FOUND_SOMETHING * flatError) return { verdict: 'unknown', cause: 'no-pattern' };
  // With more columns than rows, ridge can be at its best while it passes through every row.
  if (
    evidence.trainingError < BY_HEART.trainingShare * validationError &&
    validationError > BY_HEART.leastShareOfFlat * flatError
  ) {
    return { verdict: 'overfitting', cause: 'by-heart' };
  }
  const isNearerFlat = validationError > (betterError + flatError) / 2;
  if (isNearerFlat || exceeds(validationError, betterError, 1))
    return { verdict: 'unknown', cause: 'could-be-luck', betterError };
  return { verdict: 'good', cause: 'near-best' };
}
