import { decimalMark, t, withDecimalMark, withPercentSign } from '#contract/text.ts';

const MINUS = '−';
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Three significant digits, in plain form from 0.001 to 99,900. */
export function figure(value: number): string {
  if (value === 0) return '0';
  if (!Number.isFinite(value))
    return Number.isNaN(value) ? t('number.undefined') : `${value < 0 ? MINUS : ''}∞`;
  const size = Number(Math.abs(value).toPrecision(3));
  const digits =
    size < 0.001 || size >= 1e5
      ? size.toExponential(2).replace('+', '')
      : size >= 1000
        ? String(size)
        : size.toPrecision(3);
  return (value < 0 ? MINUS : '') + withDecimalMark(digits);
}

/** As short as the value allows, for axes and settings: 0.5, 20, 1e-6. */
export function shortFigure(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return figure(value);
  const size = Number(Math.abs(value).toPrecision(digits));
  const isPlain = size === 0 || (size >= 0.001 && size < 1e5);
  return (
    (value < 0 ? MINUS : '') + withDecimalMark(isPlain ? String(size) : size.toExponential().replace('+', ''))
  );
}

/** Every digit that the number holds. */
export function exactFigure(value: number): string {
  return withDecimalMark(String(value)).replace(/^-/, MINUS);
}

export const fixedFigure = (value: number, decimals: number): string =>
  withDecimalMark(value.toFixed(decimals)).replace(/^-/, MINUS);

/** Beside decimal commas, a semicolon separates. */
export const figureList = (figures: readonly (string | number)[]): string =>
  figures.join(decimalMark() === ',' ? '; ' : ', ');

export function percent(share: number): string {
  return withPercentSign(shortFigure(100 * share));
}

export function superscript(whole: number): string {
  return String(whole).replace(/./g, (digit) => (digit === '-' ? '⁻' : SUPERSCRIPTS[Number(digit)]));
}

/** A figure's e-notation as a book writes it: 1e-4 as 10⁻⁴, and 2.01e15 as 2.01×10¹⁵. */
export function withPowersOfTen(text: string): string {
  return text.replace(
    /(\d+(?:[.,]\d+)?)e\+?(-?\d+)/,
    (_, digits, power) => `${digits === '1' ? '' : `${digits}×`}10${superscript(Number(power))}`,
  );
}
