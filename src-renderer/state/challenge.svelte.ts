import type { Truth } from '#contract/calls/challenge.ts';
import type { Round } from '#contract/challenge/plays.ts';

/** The little of the challenge that loads at launch: what the dock and the labs need to know of it. */
class Challenge {
  /** The dock shows it, in place of the lessons. */
  isOpen = $state(false);
  round = $state.raw<Round>();
  /** Set by hand, they take the place of the Curve lab's fit. */
  weights = $state.raw<number[]>();
  /** The page has it only after the commit. */
  truth = $state.raw<Truth>();
}

export const challenge = new Challenge();
