// A new case's values, as they are shown and typed.
import type { CaseField } from '#contract/calls/predict.ts';
import { daysOf, formatDate, readDate, type CaseEdit } from '#contract/table.ts';
import { dateOrder, localDate, t } from '#contract/text.ts';
import { exactFigure, shortFigure } from '#renderer/ui/format.ts';
import { parseNumber } from '#renderer/ui/parse-number.ts';
import { parseCell } from '../parse-cell.ts';

/** As a spreadsheet shows them, so that 250000 does not read as 2.5e5. */
const LARGEST_PLAIN = 1e12;

export function textOf({ form }: Pick<CaseField, 'form'>, value: CaseEdit['value']): string {
  if (typeof value !== 'number') return '';
  if (form.type === 'date') return localDate(formatDate(value));
  return Math.abs(value) >= 1e5 && Math.abs(value) < LARGEST_PLAIN
    ? exactFigure(Number(value.toPrecision(12)))
    : shortFigure(value, 6);
}

/** A bare number stands as the Data view shows it. One with a unit, such as 15%, is read as the column's cells are. */
export function readTyped(
  { form }: Pick<CaseField, 'form'>,
  typed: string,
): { value: number | null } | { problem: string } {
  if (typed.trim() === '') return { value: null };
  if (form.type === 'date') {
    const date = readDate(typed.trim().normalize('NFKC'));
    const first = dateOrder();
    const order = first === 'month' ? 'month-first' : 'day-first';
    // Where the year comes first, 01/02/2024 has no usual meaning.
    const value = date && !(date.isSwappable && first === 'year') ? daysOf(date, { ...form, order }) : NaN;
    return Number.isNaN(value)
      ? { problem: t('predict.badDate', { example: localDate('2024-01-31') }) }
      : { value };
  }
  const bare = parseNumber(typed);
  return ('problem' in bare && form.type === 'number' && form.units && parseCell(typed, form)) || bare;
}

export const isOutside = ({ range }: CaseField, value: CaseEdit['value']): boolean =>
  range !== undefined && typeof value === 'number' && (value < range[0] || value > range[1]);
