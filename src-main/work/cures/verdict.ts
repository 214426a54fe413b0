import type { Best, Check, Verdict } from '#contract/calls/cures.ts';

/** An error is clearly worse than the best when it is this many times as large, by a gap that shows on the plot. */
const CLEARLY = { factor: 1.3, shareOfFlatError: 0.01 };
/** The factor by which the training error must have moved to explain a worse validation error. */
const TRAINING_SHIFT = 1.5;
const NEARLY_FLAT = 0.95;

/** `flatError` is the training error of the best flat line. */
export function judge(now: Check, best: Best | null, flatError: number): Verdict {
  if (now.step === 0) return 'untrained';
  if (flatError > 0 && now.trainingError > NEARLY_FLAT * flatError) return 'flat';
  if (now.validationError === null || !best) return 'unknown';
  const limit = CLEARLY.factor * best.validationError + CLEARLY.shareOfFlatError * flatError;
  if (now.validationError <= limit) return 'near-best';
  // Dropout and jitter shake the weights at every step, so the best step may be a lucky one.
  if (TRAINING_SHIFT * now.trainingError < best.trainingError) return 'overfitting';
  return now.trainingError > TRAINING_SHIFT * best.trainingError ? 'underfitting' : 'wandering';
}
