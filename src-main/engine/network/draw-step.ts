// The chance in one training step. It depends on the seed and the step's number alone, so any step can be replayed.
import type { Rows } from '../model.ts';
import { createRandom, type Random } from '../samples/random.ts';

/** Bounds the cost of a step. With more rows than this, each step takes an evenly spaced handful. */
export const LARGEST_BATCH = 48;
const COPIES_OF_EACH_ROW = 3;

export interface Diet {
  rows: Rows;
  /** The chance that a hidden unit sits out a step. */
  dropout: number;
  /** The standard deviation of the shift given to each copy's inputs. At 0 the rows are used as they are. */
  jitter: number;
}

export interface Draw {
  batch: Rows;
  /** 0 for a dropped unit. The others are scaled up, so that predicting with every unit needs no correction. */
  gains?: Float64Array;
}

export function drawStep({ rows, dropout, jitter }: Diet, units: number, seed: number, step: number): Draw {
  const stream = (name: string): Random => createRandom(seed, `${name} at step ${step}`);
  const isWhole = jitter === 0 && rows.target.length <= LARGEST_BATCH;
  return {
    batch: isWhole ? rows : drawBatch(rows, jitter, stream('batch')),
    gains: dropout > 0 ? drawGains(units, dropout, stream('dropout')) : undefined,
  };
}

function drawGains(units: number, dropout: number, random: Random): Float64Array {
  return new Float64Array(units).map(() => (random.uniform() < dropout ? 0 : 1 / (1 - dropout)));
}

function drawBatch({ columns, target }: Rows, jitter: number, random: Random): Rows {
  const size = Math.min(LARGEST_BATCH, COPIES_OF_EACH_ROW * target.length);
  const offset = random.uniform();
  const picks = new Float64Array(size).map((_, i) => Math.floor(((i + offset) * target.length) / size));
  // Three uniforms make a bell of spread ½, without the logarithm on which machines disagree.
  const shift = (): number => 2 * jitter * (random.uniform() + random.uniform() + random.uniform() - 1.5);
  return {
    columns: columns.map((column) => picks.map((row) => column[row] + shift())),
    target: picks.map((row) => target[row]),
  };
}
