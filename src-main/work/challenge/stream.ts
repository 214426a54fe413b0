import type { Round } from '#contract/challenge/plays.ts';
import { createRandom, type Random } from '../../engine/samples/random.ts';

/** No lab draws from these streams, so a round's seed shows nothing of it in free play. */
export const streamOf = ({ level, seed }: Round, name: string): Random =>
  createRandom(seed, `challenge/${level}/${name}`);
