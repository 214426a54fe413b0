import { bisectLeft } from 'd3-array';
import type { Strays } from '../problem.ts';
import type { ColumnSettings } from '../settings.ts';
import type { NumberColumn } from '../table.ts';
import { counted, quoted } from '../wording.ts';
import { otherDigitsOf, readNumber } from './numbers.ts';
import { type RawColumn, WORD } from './raw-column.ts';
import { isMissing } from './words.ts';

const MOST_SHOWN = 50;

export interface StrayCell {
  row: number;
  text: string;
}

/** `values`, less any that are marked as missing. They may be the scan's own, so any correction goes into a copy. */
export function withBlanks(
  values: Float64Array,
  lines: Int32Array,
  settings: ColumnSettings | undefined,
): Float64Array {
  if (!settings?.corrections?.length) return values;
  const copy = values.slice();
  for (const { line, value } of settings.corrections) {
    const row = bisectLeft(lines, line);
    if (value === null && lines[row] === line) copy[row] = NaN;
  }
  return copy;
}

/** Writes the user's corrections into `column`, and returns the unreadable cells that are left. */
export function settleStrays(
  column: NumberColumn,
  raw: RawColumn,
  lines: Int32Array,
  settings: ColumnSettings | undefined,
): StrayCell[] {
  const isPresent = raw.words.map((word) => !isMissing(word));
  if (!isPresent.includes(true)) return [];
  const corrections = new Map(settings?.corrections?.map(({ line, value }) => [line, value]));
  const strays: StrayCell[] = [];
  raw.marks.forEach((mark, row) => {
    const place = raw.placeAt(row);
    if (mark !== WORD || !isPresent[place] || !Number.isNaN(column.values[row])) return;
    if (corrections.has(lines[row])) column.values[row] = corrections.get(lines[row]) ?? NaN;
    else if (!settings?.straysAreMissing) strays.push({ row, text: raw.words[place] });
  });
  return strays;
}

function faultOf(text: string, type: NumberColumn['type']): string {
  const digits = otherDigitsOf(text);
  if (digits) return `is written in ${digits}, not 0 to 9`;
  return type === 'number' && readNumber(text)
    ? 'is not in the same unit as the numbers above it'
    : `is not a ${type}`;
}

export function reportStrays({ name, type }: NumberColumn, strays: StrayCell[], lines: Int32Array): Strays {
  const cells = strays.slice(0, MOST_SHOWN).map(({ row, text }) => ({ line: lines[row], text }));
  const [{ line, text }] = cells;
  const others = strays.length > 1 ? ` The column has ${counted(strays.length, 'such cell')}.` : '';
  return {
    kind: 'strays',
    message: `${quoted(text)} on line ${line}, in column ${quoted(name)}, ${faultOf(text, type)}.${others}`,
    column: name,
    count: strays.length,
    cells,
  };
}
