import { shuffler } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { hashText } from './hash.ts';

export interface Random {
  /** From 0 up to, but not including, 1. */
  uniform(): number;
  /** Mean 0, spread 1. */
  normal(): number;
  /** In place. */
  shuffle<Item>(items: Item[]): Item[];
}

/** Each use of the experiment's one seed names its own stream, so that drawing more here changes nothing there. */
export function createRandom(seed: number, stream: string): Random {
  const uniform = randomLcg(hashText(`${seed}/${stream}`) / 2 ** 32);
  return { uniform, normal: randomNormal.source(uniform)(), shuffle: shuffler(uniform) };
}
