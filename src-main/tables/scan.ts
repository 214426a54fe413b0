import { Refusal } from '../engine/refusal.ts';
import type { Task } from '../engine/task.ts';
import { RawColumn } from './cells/raw-column.ts';
import { headersOf, uniqueNames } from './grid/column-names.ts';
import { eachDataRow, storeRow } from './grid/data-rows.ts';
import { findFooter } from './grid/footer.ts';
import { type Grid, type GridRow, sampleRows } from './grid/grid.ts';
import { findHeading, type Heading } from './grid/header.ts';
import { findTotals } from './grid/totals.ts';
import { checkShape, MAX_CELLS, MAX_ROWS, SPARE_LINES } from './limits.ts';
import { counted, quoted } from './wording.ts';

const MOST_LINES_NAMED = 10;
const LONGEST_FOOTER = 100;

/** A grid's rows of data, gathered into columns. */
export interface Scan {
  grid: Grid;
  heading: Heading;
  /** As the file has them, so possibly blank or repeated. */
  headers: string[];
  names: string[];
  columns: RawColumn[];
  lines: Int32Array;
  /** Rows, from 0, with fewer cells than there are columns. */
  shortRows: number[];
  notes: string[];
}

export function* scanGrid(grid: Grid, headerLine: number | undefined): Task<Scan> {
  const sample = sampleRows(grid.rows());
  if (sample.length === 0) throw new Refusal('The table is empty.');
  yield;
  const heading = findHeading(sample, headerLine);
  const scan = yield* scanRows(grid, sample, heading);
  const totalLines = findTotals(scan.columns).map((row) => scan.lines[row]);
  if (totalLines.length === 0) return scan;

  const rescan = yield* scanRows(grid, sample, { ...heading, totalLines: new Set(totalLines) });
  const named = totalLines.slice(0, MOST_LINES_NAMED).join(', ');
  const more = totalLines.length > MOST_LINES_NAMED ? ', …' : '';
  rescan.notes.push(`Skipped ${counted(totalLines.length, 'total')} of other rows, on line ${named}${more}.`);
  return rescan;
}

function* scanRows(grid: Grid, sample: GridRow[], heading: Heading): Task<Scan> {
  const body = sample.filter(({ line }) => line >= heading.firstLine);
  const headers = headersOf(heading.header, body);
  const width = headers.length;
  checkShape(grid.fewestRows - SPARE_LINES, width);

  const capacity = Math.min(grid.mostRows, Math.ceil(Math.min(MAX_ROWS, MAX_CELLS / width)) + SPARE_LINES);
  const columns = headers.map(() => new RawColumn(capacity));
  const lines = new Int32Array(capacity);
  const shortRows: number[] = [];
  const namedWidth = headers.findLastIndex(Boolean) + 1;
  let lastRows: GridRow[] = [];
  let rowCount = yield* eachDataRow(grid, heading, (gridRow, row) => {
    if (row === capacity) checkShape(row, width);
    if (storeRow(gridRow, columns, row) < namedWidth) shortRows.push(row);
    lines[row] = gridRow.line;
    // Dropping one at a time would move all the others at every row.
    if (lastRows.push(gridRow) === 2 * LONGEST_FOOTER) lastRows = lastRows.slice(LONGEST_FOOTER);
  });

  const footer = findFooter(lastRows.slice(-LONGEST_FOOTER), columns, rowCount);
  rowCount -= footer.length;
  if (rowCount === 0) throw new Refusal('The table has no rows of data under its header.');
  checkShape(rowCount, width);
  for (const column of columns) column.truncate(rowCount);

  const titles = sample.filter((row) => row.line < heading.firstLine && row !== heading.header);
  const notes = [...titles, ...footer].map(
    ({ line, cells }) =>
      `Skipped line ${line}, which is not a row of data: ${quoted(cells.join(' ').trim())}.`,
  );
  if (!heading.header && !heading.question)
    notes.push('There is no header, so the columns are numbered from 1.');
  return {
    grid,
    heading,
    headers,
    names: uniqueNames(headers),
    columns,
    lines: lines.subarray(0, rowCount),
    shortRows,
    notes,
  };
}

/** The given columns again, with their numbers spelt as they are in the file. */
export function* rescanAsText({ grid, heading, lines }: Scan, places: number[]): Task<RawColumn[]> {
  const columns = places.map(() => new RawColumn(lines.length, true));
  if (places.length === 0) return columns;
  yield* eachDataRow(grid, heading, ({ cells }, row) => {
    if (row < lines.length) places.forEach((place, i) => columns[i].set(row, cells[place] ?? ''));
  });
  return columns;
}
