import { DecimalScanner, Mark } from './decimal-scanner.ts';
import { tidy } from './words.ts';

export interface NumberReading {
  /** An unsure mark is taken as the decimal mark. */
  value: number;
  mark: number;
  /** '%', a currency, or ''. */
  unit: string;
}

const UNIT =
  /%|(?:US|[ACRS]|AU|CA|NZ|HK)?\p{Sc}|(?<!\p{L})(?:USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|CZK|BRL|kr\.?|zł|Kč|Rs\.?)(?!\p{L})/u;
/** Groups of three, or India's groups of two before a last group of three. */
const GROUPED = /^[1-9]\d{0,2}([,. '’])(?:(?:\d{3}\1)*|(?:\d\d\1)+)\d{3}(?:(?!\1)([.,])\d*)?$/;
/** A spreadsheet's accounting format writes 0 as a dash beside the currency. */
const ACCOUNTING_ZERO = /^(\p{Sc}\s*-|-\s*\p{Sc})$/u;
const LONGEST_NUMBER = 400;

export function readNumber(text: string): NumberReading | undefined {
  return readBare(text) ?? (text.length > LONGEST_NUMBER ? undefined : readDressed(text));
}

const scanner = new DecimalScanner();

function readBare(text: string): NumberReading | undefined {
  scanner.load(text);
  const isNumber = scanner.scan(0, true) && scanner.end === text.length;
  return isNumber ? { value: scanner.value, mark: scanner.mark, unit: '' } : undefined;
}

/** Padding, currency and percent signs, thousands separators, and the many ways to write a minus. */
function readDressed(raw: string): NumberReading | undefined {
  const padded = readBare(raw.trim());
  if (ACCOUNTING_ZERO.test(raw.trim())) return { value: 0, mark: Mark.none, unit: '' };
  if (padded || !/[\d０-９]/.test(raw) || /[a-z]{4}|\d[-/:]\d/i.test(raw)) return padded;

  const text = tidy(raw)
    // Exports write ="007" to stop a spreadsheet from dropping the zeros.
    .replace(/^="(.*)"$/, '$1')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–‐‑]/g, '-');
  const unit = UNIT.exec(text);
  const [before, after] = unit
    ? [text.slice(0, unit.index), text.slice(unit.index + unit[0].length)]
    : [text, ''];
  if (/\d/.test(before) && /\d/.test(after)) return undefined;

  // The dash of a price such as 120.- stands for no cents.
  const signed = (before + after).trim().replace(/(?<=\d[.,])--?$/, '00');
  const negative = /^-(.+)$|^\((.+)\)$|^(.*\d) ?-$/.exec(signed);
  const unsigned = (
    negative ? (negative[1] ?? negative[2] ?? negative[3]) : signed.replace(/^\+/, '')
  ).trim();
  const reading = /^[-+]/.test(unsigned) ? undefined : (readBare(unsigned) ?? readGrouped(unsigned));
  if (!reading) return undefined;
  const size = unit?.[0] === '%' ? shiftPoint(reading.value, -2) : reading.value;
  return { value: negative ? -size : size, mark: reading.mark, unit: unit?.[0] ?? '' };
}

function readGrouped(text: string): NumberReading | undefined {
  const match = GROUPED.exec(text);
  if (!match) return undefined;
  const [, separator, decimalMark] = match;
  const isComma = decimalMark === ',' || separator === '.';
  const mark = isComma ? Mark.comma : decimalMark || separator === ',' ? Mark.point : Mark.none;
  const reading = readBare(text.replaceAll(separator, ''));
  return reading && { ...reading, mark };
}

/** What to call the digits of a number that has none of 0 to 9, and so is not read. */
export function otherDigitsOf(text: string): string | undefined {
  if (/[\d０-９\p{L}]/u.test(text) || !/\p{Nd}/u.test(text)) return undefined;
  return /[٠-٩۰-۹]/.test(text) ? 'Arabic-Indic digits' : 'another script’s digits';
}

/** Multiplies by a power of ten as if the digits had been typed that way: 1.005 × 1000 is not 1005 in floats. */
export function shiftPoint(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return Number(`${digits}e${Number(exponent) + places}`);
}
