import { createRandom } from '../engine/samples/random.ts';
import type { Dataset } from './dataset.ts';

export interface SplitSizes {
  training: number;
  validation: number;
  test: number;
}

/** Rows of the dataset, from 0 and in order. */
export type Split = Record<keyof SplitSizes, Int32Array>;

const PILES = ['training', 'validation', 'test'] as const;

/** 70, 20 and 10 in every hundred. */
function usualSizes(rowCount: number): SplitSizes {
  const [validation, test] = [Math.round(rowCount / 5), Math.round(rowCount / 10)];
  return { training: rowCount - validation - test, validation, test };
}

/** With two classes, each pile gets its share of both. `sizes` must add up to the number of rows. */
export function splitRows(
  { target, classes }: Pick<Dataset, 'target' | 'classes'>,
  seed: number,
  sizes = usualSizes(target.length),
): Split {
  const rows = createRandom(seed, 'table split').shuffle([...target.keys()]);
  // The first row dealt goes to training, so a class with one row is not lost to it.
  const groups = classes
    ? [...new Set(target)]
        .map((value) => rows.filter((row) => target[row] === value))
        .sort((a, b) => a.length - b.length)
    : [rows];

  const piles = PILES.map((name) => ({ size: sizes[name], rows: [] as number[] }));
  groups.flat().forEach((row, dealt) => {
    const owed = (pile: (typeof piles)[number]): number =>
      pile.size * (dealt + 1) - pile.rows.length * rows.length;
    piles.reduce((most, pile) => (owed(pile) > owed(most) ? pile : most)).rows.push(row);
  });
  const [training, validation, test] = piles.map((pile) => Int32Array.from(pile.rows).sort());
  return { training, validation, test };
}
