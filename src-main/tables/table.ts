import { formatDate } from './cells/dates.ts';

export interface NumberColumn {
  name: string;
  /** A date is a count of days, as in a spreadsheet. */
  type: 'number' | 'date';
  /** NaN is a missing value. */
  values: Float64Array;
}

export interface TextColumn {
  name: string;
  type: 'text';
  /** Sorted. A blank cell has the level ''. */
  levels: string[];
  /** Each row's place in `levels`. */
  codes: Int32Array;
}

export type Column = NumberColumn | TextColumn;

export interface Table {
  columns: Column[];
  /** One entry a row: its line in the file, from 1. */
  lines: Int32Array;
}

export interface TableRow {
  line: number;
  /** Dates read as 2024-01-31, and a missing number or date is null. */
  cells: (number | string | null)[];
}

export function cellAt(column: Column, row: number): number | string | null {
  if (column.type === 'text') return column.levels[column.codes[row]];
  const value = column.values[row];
  if (Number.isNaN(value)) return null;
  return column.type === 'date' ? formatDate(value) : value;
}

/** Up to `count` rows from row `start` (from 0), at a cost that does not depend on the table's length. */
export function rowWindow({ columns, lines }: Table, start: number, count: number): TableRow[] {
  return Array.from(lines.subarray(start, start + count), (line, offset) => ({
    line,
    cells: columns.map((column) => cellAt(column, start + offset)),
  }));
}

export function countMissing(values: Float64Array): number {
  let count = 0;
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) count++;
  return count;
}
