import { Refusal } from '../../engine/refusal.ts';
import type { Task } from '../../engine/task.ts';
import { RawColumn } from '../cells/raw-column.ts';
import { counted, quoted } from '../wording.ts';
import { type Grid, type GridRow, isBlank, isDecoration, PlainRow } from './grid.ts';
import type { Heading } from './header.ts';

const CELLS_BETWEEN_PAUSES = 10_000;

/** Visits the rows under the heading, numbered from 0, and returns their count. */
export function* eachDataRow(
  grid: Grid,
  { header, firstLine, totalLines }: Heading,
  visit: (gridRow: GridRow, row: number) => void,
): Task<number> {
  const names = header?.cells ?? [];
  const hasWords = names.some((name) => Number.isNaN(Number(name)));
  let namesLine: string | undefined;

  function isData(gridRow: GridRow): boolean {
    if (gridRow instanceof PlainRow) {
      namesLine ??= names.join(gridRow.delimiter);
      const { text } = gridRow;
      const isNames =
        text.length <= namesLine.length + 2 * names.length && text.replaceAll('"', '') === namesLine;
      if (!isNames && /^[^#`\d]*\d/.test(text)) return true;
    }
    const { cells } = gridRow;
    // Files that were joined end to end have their header again.
    return !isDecoration(cells) && !(hasWords && names.every((name, i) => name === cells[i]));
  }

  let rowCount = 0;
  let cellCount = 0;
  for (const gridRow of grid.rows()) {
    if (gridRow.line >= firstLine && !totalLines?.has(gridRow.line) && isData(gridRow))
      visit(gridRow, rowCount++);
    cellCount +=
      gridRow instanceof PlainRow ? 1 + (gridRow.end - gridRow.start) / 4 : gridRow.cells.length + 1;
    if (cellCount < CELLS_BETWEEN_PAUSES) continue;
    cellCount = 0;
    yield rowCount / grid.mostRows;
  }
  return rowCount;
}

/** Returns how many of the columns the row has a cell for. The others are given a blank. */
export function storeRow(gridRow: GridRow, columns: RawColumn[], row: number): number {
  let place = 0;
  if (gridRow instanceof PlainRow) {
    const { count, hasMore } = RawColumn.setLine(columns, row, gridRow);
    if (hasMore) checkSpareCells(gridRow, columns.length);
    place = count;
  } else {
    const { cells } = gridRow;
    for (; place < columns.length && place < cells.length; place++) columns[place].set(row, cells[place]);
    checkSpareCells(gridRow, columns.length);
  }
  for (let blank = place; blank < columns.length; blank++) columns[blank].set(row, '');
  return place;
}

function checkSpareCells({ line, cells }: GridRow, width: number): void {
  const spare = cells.slice(width).find((cell) => !isBlank(cell));
  if (spare === undefined) return;
  throw new Refusal(
    `Line ${line} has ${cells.length} cells, but the table has ${counted(width, 'column')}: ${quoted(String(spare))} is ` +
      'left over. If a cell holds the separator, as 1,234 holds a comma, put quotation marks round it.',
  );
}
