import type { Column } from '../table.ts';
import { readDate } from './dates.ts';
import { areMixedMeasures, isAnnotatedNumber } from './measures.ts';
import { readNumber } from './numbers.ts';
import { type RawColumn, WORD } from './raw-column.ts';
import { isMissing } from './words.ts';

/** Enough of a column's different words to tell dates from names. */
const WORDS_TRIED = 200;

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
  if (
    isMostly((word) => readNumber(word) ?? isAnnotatedNumber(word)) ||
    areMixedMeasures([...used], numberCount > 0)
  )
    return 'number';
  const numbers = new Set(values.filter((_, row) => marks[row] !== WORD));
  return used.size < WORDS_TRIED && numbers.size > used.size ? 'number' : 'text';
}
