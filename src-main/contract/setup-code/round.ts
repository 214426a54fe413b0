// The code for a round of the challenge. It starts with 0, where a lab's has its layout's place.
import { LEVEL_IDS } from '../challenge/levels.ts';
import type { Round } from '../challenge/plays.ts';
import { HIGHEST_SEED } from '../experiment.ts';
import { Refusal } from '../files.ts';
import { message } from '../text.ts';
import { DigitReader, DigitWriter } from './digits.ts';
import { fromLetters, toLetters } from './letters.ts';

/** Levels count from 1, so that no code is 0. */
const LEVEL_ROOM = 32;

export function roundCode({ level, seed }: Round): string {
  const digits = new DigitWriter();
  digits.putCount(0);
  digits.put(LEVEL_IDS.indexOf(level) + 1, LEVEL_ROOM);
  digits.put(seed, HIGHEST_SEED + 1);
  return toLetters(digits.number);
}

/** Undefined if the code is not a round's. */
export function roundIn(typed: string): Round | undefined {
  const digits = new DigitReader(fromLetters(typed));
  if (digits.takeCount() !== 0) return undefined;
  const level = LEVEL_IDS[digits.take(LEVEL_ROOM) - 1];
  const seed = digits.take(HIGHEST_SEED + 1);
  if (!level || digits.rest !== 0n) throw new Refusal(message('code.newer'));
  return { level, seed };
}
