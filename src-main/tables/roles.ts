// Which columns a model should not be given unless the user asks for them.
import { isMissing } from './cells/words.ts';
import type { Column } from './table.ts';

export type LeftOutReason = 'empty' | 'names' | 'row numbers' | 'one value' | 'not chosen';

const IDENTIFIER =
  /^(|unnamed: ?\d+|\.{3}\d+|(.*[ _.-])?id|id[ _.-].*|rowid|row[ _.]?(names?|number|no\.?))$/i;
const CAMEL_CASE_IDENTIFIER = /\p{Ll}I[dD]$/u;
/** These can also head a real measurement, such as a price index. */
const COUNTER =
  /^(#|№|n[or°º]\.?|num|number|index|idx|row|obs|observation|case|record|serial|s\.? ?no\.?|.* (no|nr)\.?)$/i;
/** Two people may share a name, so not every value need differ. */
const NAMES_SHARE = 0.8;

export function isEmpty(column: Column): boolean {
  return column.type === 'text'
    ? column.levels.every((level) => level === '')
    : column.values.every(Number.isNaN);
}

export function reasonToLeaveOut(column: Column, header: string): LeftOutReason | undefined {
  if (isEmpty(column)) return 'empty';
  if (column.type === 'number') return holdsRowNumbers(column.values, header) ? 'row numbers' : undefined;
  if (column.type !== 'text') return undefined;
  if (column.levels.length === 1) return 'one value';
  const isNamed = column.levels.map((level) => !isMissing(level));
  const nameCount = isNamed.filter(Boolean).length;
  const namedRows = column.codes.reduce((count, code) => count + Number(isNamed[code]), 0);
  return nameCount > 2 && nameCount > NAMES_SHARE * namedRows ? 'names' : undefined;
}

function holdsRowNumbers(values: Float64Array, header: string): boolean {
  const isIdentifier = IDENTIFIER.test(header) || CAMEL_CASE_IDENTIFIER.test(header);
  if (!isIdentifier && !COUNTER.test(header)) return false;
  const numbers = values.filter((value) => !Number.isNaN(value)).sort();
  const [least, most] = [numbers[0], numbers[numbers.length - 1]];
  const areYears = least >= 1800 && most <= 2200;
  const areDistinct = numbers.every((number, i) => Number.isInteger(number) && number !== numbers[i - 1]);
  return areDistinct && !areYears && (isIdentifier || (least <= 1 && most - least < 1.2 * values.length));
}
