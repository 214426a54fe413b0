import { Refusal } from '../engine/refusal.ts';
import type { Task } from '../engine/task.ts';
import { findName } from './cells/words.ts';
import { type Grid, isBlank, sampleRows } from './grid/grid.ts';
import { textGrid } from './grid/text.ts';
import { type Import, interpret } from './interpret.ts';
import { checkBytes } from './limits.ts';
import { type Scan, scanGrid } from './scan.ts';
import type { ImportSettings } from './settings.ts';
import { typeColumns } from './type-columns.ts';
import { listed, quoted } from './wording.ts';
import { workbookGrids } from './workbook/workbook.ts';

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

export interface TableFile {
  /** Empty unless the file is a workbook. */
  sheets: string[];
  /** Empty for a workbook. */
  text: string;
  /** Goes through the cells again only when the sheet or the header changes. Refuses what no setting can mend. */
  read(settings: ImportSettings): Task<Import>;
}

export function* openTableFile(bytes: Uint8Array): Task<TableFile> {
  checkBytes(bytes.length);
  const startsWith = (signature: number[]): boolean => signature.every((byte, i) => bytes[i] === byte);
  if (startsWith(OLD_OFFICE_SIGNATURE)) {
    throw new Refusal(
      'This is an old .xls workbook, or one with a password. Save it as .xlsx with no password, or as CSV.',
    );
  }
  if (!startsWith(ZIP_SIGNATURE)) {
    const grid = yield* textGrid(bytes);
    const read = createReader();
    return {
      sheets: [],
      text: grid.text,
      *read(settings) {
        if (settings.sheet !== undefined)
          throw new Refusal('Only a workbook has sheets, and this file is text.');
        return yield* read(grid, settings);
      },
    };
  }
  return workbookFile(yield* workbookGrids(bytes));
}

function workbookFile(grids: Map<string, Grid>): TableFile {
  const sheets = [...grids.keys()];
  if (sheets.length === 0) throw new Refusal('The workbook is empty.');
  const usualSheet = [...grids].find(([, grid]) => holdsTable(grid))?.[0] ?? sheets[0];
  const read = createReader();
  return {
    sheets,
    text: '',
    *read(settings) {
      const wanted = settings.sheet ?? usualSheet;
      const sheet = findName(sheets, wanted) ?? wanted;
      const grid = grids.get(sheet);
      if (!grid)
        throw new Refusal(`There is no sheet ${quoted(wanted)} with data. The sheets are ${listed(sheets)}.`);
      const result = yield* read(grid, settings);
      if (sheets.length > 1)
        result.preview.notes.unshift(`Read sheet ${quoted(sheet)}, of ${listed(sheets)}.`);
      return { ...result, preview: { ...result.preview, sheets, sheet } };
    },
  };
}

/** A cover sheet has only a line or a column of remarks. */
const holdsTable = (grid: Grid): boolean =>
  sampleRows(grid.rows()).filter(({ cells }) => cells.filter((cell) => !isBlank(cell)).length > 1).length > 2;

function createReader(): (grid: Grid, settings: ImportSettings) => Task<Import> {
  let last: { scan: Scan; headerLine: number | undefined } | undefined;
  return function* (grid, settings) {
    const { headerLine } = settings;
    const isSame = last?.scan.grid === grid && last.headerLine === headerLine;
    const scan = last && isSame ? last.scan : yield* scanGrid(grid, headerLine);
    last = { scan, headerLine };
    const typed = yield* typeColumns(scan, settings);
    if (typed.length === 0) throw new Refusal('The table is empty.');
    return yield* interpret(scan, typed, settings);
  };
}
