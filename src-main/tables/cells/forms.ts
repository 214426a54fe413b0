// A column's cells, read in the form that its recipe gives.
import { bisectLeft } from 'd3-array';
import { remember } from '../../engine/remember.ts';
import { isPauseDue, type Task } from '../../engine/task.ts';
import { dataWord } from '../../messages/data.ts';
import type { Units } from '../answers.ts';
import type { ColumnForm, NumberForm } from '../recipe.ts';
import type { Column } from '../table.ts';
import { type DateReading, daysOf, readDate } from './dates.ts';
import { HOURS, INCHES, isPlain, Punctuation, readNumber, shiftPoint, SIXTIETHS } from './numbers.ts';
import type { Kind, RawColumn } from './raw-column.ts';
import { firstSpellings, textColumn } from './text-column.ts';

/** In multiplications. */
const WORK_OF_A_DATE = 1000;
const BARE: Units = [['', 0]];

type Notation = Pick<NumberForm, 'decimalMark' | 'units'>;

const lastReadings = new WeakMap<RawColumn, (form: ColumnForm) => Task<Column>>();

/** A text column's `raw` must have every cell as it is spelt. It is read again only if its form changes. */
export function readColumn(raw: RawColumn, form: ColumnForm, lines: Int32Array): Task<Column> {
  const read = lastReadings.get(raw) ?? remember(1, (wanted: ColumnForm) => readAfresh(raw, wanted, lines));
  lastReadings.set(raw, read);
  return read(form);
}

function* readAfresh(raw: RawColumn, form: ColumnForm, lines: Int32Array): Task<Column> {
  const { name } = form;
  if (form.type === 'date') {
    const days = (yield* datesIn(raw)).map((date) => (date ? daysOf(date, form) : NaN));
    return { name, type: 'date', values: Float64Array.from(raw.codes, (code) => days[code]) };
  }
  if (form.type === 'number')
    return { name, type: 'number', values: corrected(numbersOf(raw, form), form, lines) };
  const words = raw.kinds.map(({ word = '' }) => word);
  return textColumn(name, form.mergesSpellings ? firstSpellings(words) : words, raw.codes);
}

/** The power of ten that such a cell's digits stand for, or NaN if it is not in this notation. */
function exponentOf(
  { affix, punctuation }: Omit<Kind, 'count'>,
  { decimalMark, units = BARE }: Notation,
): number {
  const thousands = decimalMark === 'comma' ? Punctuation.unsurePoint : Punctuation.unsureComma;
  return (units.find(([unit]) => unit === affix)?.[1] ?? NaN) + (punctuation === thousands ? 3 : 0);
}

/** They are the column's own, not a copy, if every number stands as it is written. */
export function numbersOf({ values, codes, kinds }: RawColumn, notation: Notation): Float64Array {
  const exponents = kinds.map((kind) => (kind.affix === undefined ? 0 : exponentOf(kind, notation)));
  if (exponents.every((exponent, code) => exponent === 0 || kinds[code].count === 0)) return values;
  return values.map((value, row) => {
    const exponent = exponents[codes[row]];
    if (!Number.isNaN(exponent)) return shiftPoint(value, exponent);
    // Nothing is nothing in any currency, and in percent.
    return value === 0 && kinds[codes[row]].word === undefined ? 0 : NaN;
  });
}

function corrected(values: Float64Array, form: NumberForm, lines: Int32Array): Float64Array {
  const { missingCodes = [], corrections = [] } = form;
  if (missingCodes.length + corrections.length === 0) return values;
  const copy = values.map((value) => (missingCodes.includes(value) ? NaN : value));
  for (const { line, value } of corrections) {
    const row = bisectLeft(lines, line);
    if (lines[row] === line) copy[row] = value ?? NaN;
  }
  return copy;
}

/** For each kind of cell that the column has, its date if it is one. */
export function* datesIn({ kinds }: RawColumn): Task<(DateReading | undefined)[]> {
  const dates = [];
  for (const { word, count } of kinds) {
    dates.push(word && count > 0 ? readDate(word) : undefined);
    if (isPauseDue(WORK_OF_A_DATE)) yield;
  }
  return dates;
}

/** The affix that a number typed into this column is taken to have. */
export const usualAffix = ({ units = BARE }: Notation): string => units[0][0];

/** A number typed as the column writes them, or bare: in a column of percentages, 15 is 15%. */
export function readCorrection(typed: string, notation: Notation): number | undefined {
  const number = readNumber(typed);
  const exponent = number
    ? exponentOf({ ...number, affix: number.affix || usualAffix(notation) }, notation)
    : NaN;
  return number && !Number.isNaN(exponent) ? shiftPoint(number.value, exponent) : undefined;
}

/** What the numbers count, to show beside them. */
export function unitOf(form: ColumnForm): string | undefined {
  const affix = form.type === 'number' ? usualAffix(form) : '';
  if (isPlain(affix) || affix === SIXTIETHS) return undefined;
  return affix === HOURS ? dataWord('column.hours') : affix === INCHES ? dataWord('column.inches') : affix;
}
