import { sum } from 'd3-array';
import { LEVEL_IDS } from '#contract/challenge/levels.ts';
import { bestPlay, type Play } from '#contract/challenge/plays.ts';

/** The scores that earn each star. */
export const THRESHOLDS = [70, 85, 95];
export const ALL_STARS = THRESHOLDS.length * LEVEL_IDS.length;

export const starsFor = (score = 0): 0 | 1 | 2 | 3 =>
  THRESHOLDS.filter((least) => score >= least).length as 0 | 1 | 2 | 3;

export const starsIn = (plays: readonly Play[] = []): number =>
  sum(LEVEL_IDS, (level) => starsFor(bestPlay(plays, level)?.score));
