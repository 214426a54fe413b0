import type { ChallengeCalls, Outcome } from '#contract/calls/challenge.ts';
import { LEVELS } from '#contract/challenge/levels.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { HandlersOf } from '../handlers.ts';
import { drawRound } from './draw.ts';
import { judgingOf, outcomeOf, verdictOn } from './verdict.ts';

export const challengeHandlers: HandlersOf<keyof ChallengeCalls> = {
  *challengeStart(round) {
    const { experiment } = drawRound(round);
    if (!LEVELS[round.level].start.weights) return { experiment };
    return { experiment, par: (yield* judgingOf(round)).best.error };
  },

  challengeVerdict: verdictOn,

  *challengeOutcomes({ round, settings }) {
    yield* judgingOf(round);
    const outcomes: (Outcome | null)[] = [];
    for (const setting of settings) {
      try {
        outcomes.push(yield* outcomeOf(round, setting));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.push(null);
      }
    }
    return outcomes;
  },
};
