import { Refusal } from '../engine/refusal.ts';
import { formatCount } from './wording.ts';

export const MAX_BYTES = 200 * 2 ** 20;
export const MAX_ROWS = 200_000;
export const MAX_CELLS = 20_000_000;
export const MAX_MODEL_COLUMNS = 2_000;
/** A workbook spends about 50 bytes on a cell. */
const MAX_UNPACKED_BYTES = 2 ** 30;
/** As wide as a spreadsheet can be. A few columns of such a file can still be chosen. */
const MAX_FILE_COLUMNS = 16_384;
/** Room for the titles, headers and totals that a count of lines cannot tell from rows. */
export const SPARE_LINES = 100;

export function checkBytes(byteCount: number): void {
  if (byteCount > MAX_BYTES)
    throw new Refusal('The file is larger than the limit of 200 MB. Save fewer rows or columns.');
}

/** Of all its sheets together. */
export function checkWorkbook(unpackedBytes: number, cellCount: number): void {
  const refuse = (limit: string): never => {
    throw new Refusal(`The workbook has more than the limit of ${limit}. Save one sheet of it as CSV.`);
  };
  if (unpackedBytes > MAX_UNPACKED_BYTES) refuse('1 GB once it is unpacked');
  if (cellCount > MAX_CELLS + SPARE_LINES * MAX_MODEL_COLUMNS) refuse('20 million cells');
}

export function checkShape(rowCount: number, columnCount: number): void {
  const refuse = (limit: string): never => {
    throw new Refusal(`The table has more than the limit of ${limit}. Save a smaller part of it.`);
  };
  if (rowCount > MAX_ROWS) refuse(`${formatCount(MAX_ROWS)} rows`);
  if (columnCount > MAX_FILE_COLUMNS) refuse(`${formatCount(MAX_FILE_COLUMNS)} columns`);
  if (rowCount * columnCount > MAX_CELLS) refuse('20 million cells');
}
