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
  const isPresent = Uint8Array.from(words, (word) => Number(!isMissing(word)));
  if (!isPresent.includes(1)) return 'number';
  const numbers = new Set<number>();
  let numberCount = 0;
  let wordCount = 0;
  for (let row = 0; row < marks.length; row++) {
    if (marks[row] === WORD) wordCount += isPresent[raw.placeAt(row)];
    else if (++numberCount && numbers.size < WORDS_TRIED) numbers.add(values[row]);
  }
  if (numberCount >= wordCount) return 'number';

  const used = new Set<string>();
  for (const [place, word] of words.entries())
    if (isPresent[place] && used.add(word).size === WORDS_TRIED) break;
  const isMostly = (read: (word: string) => unknown): boolean =>
    2 * [...used].filter(read).length >= used.size;
  if (isMostly(readDate)) return 'date';
  if (
    isMostly((word) => readNumber(word) ?? isAnnotatedNumber(word)) ||
    areMixedMeasures([...used], numberCount > 0)
  )
    return 'number';
  return used.size < WORDS_TRIED && numbers.size > used.size ? 'number' : 'text';
}
