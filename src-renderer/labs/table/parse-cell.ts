import { readCorrection } from '#contract/table.ts';
import { decimalMark, t } from '#contract/text.ts';
import type { Parsed } from '#renderer/ui/parse-number.ts';

const THOUSANDS_OR_DECIMAL = /(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![\d.,])/;

/** Reads a typed number as a cell of its column, unless the column and the user would read it differently. */
export function parseCell(typed: string, column: Parameters<typeof readCorrection>[1]): Parsed | undefined {
  const [, whole, mark, rest] = THOUSANDS_OR_DECIMAL.exec(typed) ?? [];
  if (mark && (column.decimalMark === 'comma') !== (decimalMark() === ',')) {
    const readings = { whole: whole + rest, decimal: `${whole}${decimalMark()}${rest}0` };
    return { problem: t('number.ambiguous', { ...readings, mark: mark === ',' ? 'comma' : 'point' }) };
  }
  const value = readCorrection(typed, column);
  return value === undefined ? undefined : { value };
}
