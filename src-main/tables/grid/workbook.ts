import readXlsxFile, { type Row } from 'read-excel-file/universal';
import { Refusal } from '../../engine/refusal.ts';
import type { Task } from '../../engine/task.ts';
import { awaited } from '../awaited.ts';
import type { Cell, Grid } from './grid.ts';
import { uncompressed } from './unpack.ts';

/** The sheets that hold anything, by name. */
export function* workbookGrids(bytes: Uint8Array): Task<Map<string, Grid>> {
  try {
    const sheets = yield* awaited(readXlsxFile(yield* uncompressed(bytes)));
    const filled = sheets.filter(({ data }) => data.length > 0);
    return new Map(filled.map(({ sheet, data }) => [sheet, sheetGrid(data)]));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'This file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or as CSV.',
      {
        cause: error,
      },
    );
  }
}

function sheetGrid(data: Row[]): Grid {
  const rowCount = data.filter((cells) => cells.some((cell) => cell !== null)).length;
  return {
    *rows() {
      for (const [i, cells] of data.entries()) yield { line: i + 1, cells: cells.map(toCell) };
    },
    fewestRows: rowCount,
    mostRows: rowCount,
    favoursPoint: false,
  };
}

function toCell(value: Row[number]): Cell {
  if (value instanceof Date) return value.toJSON() ?? '';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return value ?? '';
}
