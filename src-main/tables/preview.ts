import type { Problem } from './problem.ts';
import type { LeftOutReason } from './roles.ts';
import type { Column, TableRow } from './table.ts';
import { counted, quoted } from './wording.ts';

export interface ColumnPreview {
  name: string;
  type: Column['type'];
  role: 'target' | 'feature' | 'left out';
  reason?: LeftOutReason;
  /** Missing numbers or dates of a feature, among the rows that are fitted. */
  missingCount: number;
  modelColumnCount: number;
  /** Taken off every cell. */
  unit?: string;
}

/** What was understood of a file: small, plain data. */
export interface Preview {
  /** Empty unless the file is a workbook. */
  sheets: string[];
  sheet?: string;
  /** 0 if there is no header. */
  headerLine: number;
  /** The rows that are fitted. */
  rowCount: number;
  rowsWithoutTarget: number;
  columns: ColumnPreview[];
  classes?: [string, string];
  firstRows: TableRow[];
  /** Sentences on all that was skipped, left out or filled in. */
  notes: string[];
  /** There is no dataset until these are settled. */
  problems: Problem[];
}

const WHY_LEFT_OUT = {
  empty: 'it has no values',
  names: 'it holds names',
  'row numbers': 'it numbers the rows',
  'one value': 'every row has the same text',
};

export function columnNotes({ name, type, role, reason, missingCount, unit }: ColumnPreview): string[] {
  if (role === 'left out') {
    return reason && reason !== 'not chosen'
      ? [`Left out column ${quoted(name)}: ${WHY_LEFT_OUT[reason]}.`]
      : [];
  }
  return [
    type === 'date' && 'holds dates, counted in days as a spreadsheet counts them',
    unit && `is read as numbers of ${quoted(unit)}`,
    missingCount > 0 &&
      `has ${counted(missingCount, 'missing value')}, filled with the mean of the training rows`,
  ].flatMap((fact) => (fact ? [`Column ${quoted(name)} ${fact}.`] : []));
}
