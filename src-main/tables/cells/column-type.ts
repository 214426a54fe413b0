import type { Column } from '../table.ts';
import { readDate } from './dates.ts';
import { readNumber } from './numbers.ts';
import { RawColumn, WORD } from './raw-column.ts';
import { isMissing } from './words.ts';

/** Enough of a column's different words to tell dates from names. */
const WORDS_TRIED = 200;
const MEASURE = /^(.*\d) ?(\p{L}[\p{L}²³/ ]*|°[CF]?)$/u;

export const hasNumbers = ({ marks }: RawColumn): boolean => marks.some((mark) => mark !== WORD);

/** Leans towards numbers: a word among them is then shown to the user, where a number among levels would not be. */
export function guessType(raw: RawColumn): Column['type'] {
  const { marks, values, words } = raw;
  if (words.length === 0) return 'number';
  const isPresent = words.map((word) => !isMissing(word));
  const used = new Set<string>();
  let numberCount = 0;
  let wordCount = 0;
  for (let row = 0; row < marks.length; row++) {
    if (marks[row] !== WORD) numberCount++;
    else if (isPresent[values[row]] && ++wordCount && used.size < WORDS_TRIED) used.add(words[values[row]]);
  }
  if (numberCount >= wordCount) return 'number';

  const isMostly = (read: (word: string) => unknown): boolean =>
    2 * [...used].filter(read).length >= used.size;
  if (isMostly(readDate)) return 'date';
  if (isMostly(readNumber)) return 'number';
  const numbers = new Set(values.filter((_, row) => marks[row] !== WORD));
  return used.size < WORDS_TRIED && numbers.size > used.size ? 'number' : 'text';
}

/** A column such as "55 m²", "61 m²", … as plain numbers, if every cell has the same unit. */
export function withoutUnit(raw: RawColumn): { raw: RawColumn; unit: string } | undefined {
  const present = raw.words.filter((word) => !isMissing(word));
  const unit = MEASURE.exec(present[0] ?? '')?.[2];
  if (!unit || present.length < 3 || hasNumbers(raw)) return undefined;
  const bare = (word: string): string => (word.endsWith(unit) ? word.slice(0, -unit.length) : word);
  const measureCount = present.filter((word) => word.endsWith(unit) && readNumber(bare(word))).length;
  // 4a and 5a may be school classes, so one letter counts as a unit only after a space.
  if (measureCount < 0.9 * present.length || /\d\p{L}$|\dth$/u.test(present[0])) return undefined;
  const numbers = new RawColumn(raw.values.length);
  raw.values.forEach((place, row) =>
    numbers.set(row, isMissing(raw.words[place]) ? '' : bare(raw.words[place])),
  );
  return { raw: numbers, unit };
}
