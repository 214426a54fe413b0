// What is saved of the challenge: each round that was committed to, and what was chosen.
import * as v from 'valibot';
import { HIGHEST_DEGREE } from '../curve.ts';
import { DialSchema } from '../dial.ts';
import { HIGHEST_SEED } from '../experiment.ts';
import { numberBetween, wholeBetween } from '../numbers.ts';
import { LARGEST_HAND_WEIGHT, LEVEL_IDS, type LevelId } from './levels.ts';

export const MOST_PLAYS = 300;

const WeightsSchema = v.array(numberBetween(-LARGEST_HAND_WEIGHT, LARGEST_HAND_WEIGHT));

const PlaySchema = v.strictObject({
  level: v.picklist(LEVEL_IDS),
  seed: wholeBetween(0, HIGHEST_SEED),
  setting: v.strictObject({
    degree: wholeBetween(1, HIGHEST_DEGREE),
    standardise: v.boolean(),
    dial: DialSchema,
    weights: v.optional(v.pipe(WeightsSchema, v.maxLength(HIGHEST_DEGREE))),
  }),
  /** Per cent, for the learner's own list of best scores. A class table works it out again. */
  score: wholeBetween(0, 100),
  /** It was opened by a set-up code, so a class table lists it. */
  isShared: v.boolean(),
});

/** Oldest first. */
export const PlaysSchema = v.pipe(v.array(PlaySchema), v.maxLength(MOST_PLAYS));

export type Play = v.InferOutput<typeof PlaySchema>;
export type Round = Pick<Play, 'level' | 'seed'>;

export const playOf = (plays: readonly Play[], { level, seed }: Round): Play | undefined =>
  plays.find((play) => play.level === level && play.seed === seed);

/** The first of equals. */
export const bestPlay = (plays: readonly Play[], level: LevelId): Play | undefined =>
  plays.filter((play) => play.level === level).sort((a, b) => b.score - a.score)[0];

/** A round takes one commit. Room is made from the oldest plays: never a level's best, and shared ones last. */
export function withPlay(plays: Play[], play: Play): Play[] {
  if (playOf(plays, play)) return plays;
  const all = [...plays, play];
  if (all.length <= MOST_PLAYS) return all;
  const bests = LEVEL_IDS.map((level) => bestPlay(all, level));
  const spare = plays.filter((old) => !bests.includes(old));
  const dropped = spare.find(({ isShared }) => !isShared) ?? spare[0];
  return all.filter((kept) => kept !== dropped);
}
