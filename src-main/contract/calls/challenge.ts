import type { Setting } from '../challenge/levels.ts';
import type { Round } from '../challenge/plays.ts';
import type { Points } from '../curve.ts';
import type { Experiment } from '../experiment.ts';
import type { Surface } from './boundary.ts';
import type { Trace } from './curve.ts';
import type { ByUnit } from './table.ts';

/** What a lab draws once a round is over. Each lab has its own part. */
export interface Truth {
  /** With the first of the test points. */
  curve?: { trace: Trace; points: Points };
  surface?: Surface;
  weights?: ByUnit<Float64Array>;
}

/** Where weights are set by hand, `error` is the objective. Otherwise it is the mean loss on the hidden test set. */
export interface Outcome {
  setting: Setting;
  error: number;
  /** The best error as a whole per cent of this one. */
  score: number;
}

/** The least that had to change for most of the gain. λ may change along with each. */
export type Change = 'weights' | 'lambda' | 'degree' | 'penalty' | 'standardise' | 'several';

export interface Verdict {
  own: Outcome;
  best: Outcome;
  /** Undefined when the score is 100. */
  remedy?: Outcome & { change: Change };
  /** The error of the truth itself on the test set, which is all noise. */
  noise?: number;
  truth: Truth;
}

export interface ChallengeCalls {
  /** The lab as the round begins, which holds nothing of the truth. `par` is the solver's objective, for weights set by hand. */
  challengeStart: { request: Round; reply: { experiment: Experiment; par?: number } };
  challengeVerdict: { request: { round: Round; setting: Setting }; reply: Verdict };
  /** Null for a setting that nobody could have committed to. With no settings, it only gets the search done. */
  challengeOutcomes: { request: { round: Round; settings: Setting[] }; reply: (Outcome | null)[] };
}
