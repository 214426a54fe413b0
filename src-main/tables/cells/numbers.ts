import { tidy } from './words.ts';

/** What a number's spelling says about the decimal mark. The "unsure" ones look like 1.234 and 1,234. */
export const Mark = { none: 0, point: 1, comma: 2, unsurePoint: 3, unsureComma: 4 } as const;

export interface NumberReading {
  /** An unsure mark is taken as the decimal mark. */
  value: number;
  mark: number;
  /** '%', a currency, or ''. */
  unit: string;
}

const [ZERO, MINUS, POINT, COMMA] = [...'0-.,'].map((character) => character.charCodeAt(0));
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

const UNIT =
  /%|(?:US|[ACRS]|AU|CA|NZ|HK)?\p{Sc}|(?<!\p{L})(?:USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|CZK|BRL|kr\.?|zł|Kč|Rs\.?)(?!\p{L})/u;
const SCIENTIFIC = /^-?(\d+\.?\d*|\.\d+)e[-+]?\d+$/i;
/** Groups of three, or India's groups of two before a last group of three. */
const GROUPED = /^[1-9]\d{0,2}([,. '’])(?:(?:\d{3}\1)*|(?:\d\d\1)+)\d{3}(?:(?!\1)([.,])\d*)?$/;
const LONGEST_NUMBER = 400;

export function readNumber(text: string): NumberReading | undefined {
  return readBare(text) ?? (text.length > LONGEST_NUMBER ? undefined : readDressed(text));
}

/** Digits with one mark at most. Nearly every cell of a large file ends here, so it makes no strings. */
function readBare(text: string): NumberReading | undefined {
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (markAt < 0 && (code === POINT || code === COMMA)) markAt = at;
    else return readScientific(text);
  }
  if (text.length - start === (markAt < 0 ? 0 : 1)) return undefined;

  const decimals = markAt < 0 ? 0 : text.length - markAt - 1;
  const isComma = markAt >= 0 && text.charCodeAt(markAt) === COMMA;
  const isUnsure = decimals === 3 && markAt > start && markAt <= start + 3 && text.charCodeAt(start) !== ZERO;
  const mark = markAt < 0 ? Mark.none : (isComma ? Mark.comma : Mark.point) + (isUnsure ? 2 : 0);
  // Dividing one exact number by another rounds once, and so gives the same result as Number(text).
  if (digits <= Number.MAX_SAFE_INTEGER && decimals < POWERS_OF_TEN.length) {
    return { value: (start ? -digits : digits) / POWERS_OF_TEN[decimals], mark, unit: '' };
  }
  return finite(Number(isComma ? text.replace(',', '.') : text), mark);
}

function readScientific(text: string): NumberReading | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const withPoint = text.replace(',', '.');
  if (!SCIENTIFIC.test(withPoint)) return undefined;
  return finite(
    Number(withPoint),
    withPoint !== text ? Mark.comma : text.includes('.') ? Mark.point : Mark.none,
  );
}

function finite(value: number, mark: number): NumberReading | undefined {
  return Number.isFinite(value) ? { value, mark, unit: '' } : undefined;
}

/** Padding, currency and percent signs, thousands separators, and the many ways to write a minus. */
function readDressed(raw: string): NumberReading | undefined {
  const padded = readBare(raw.trim());
  if (padded || !/[\d０-９]/.test(raw)) return padded;

  const text = tidy(raw)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–‐‑]/g, '-');
  const unit = UNIT.exec(text);
  const [before, after] = unit
    ? [text.slice(0, unit.index), text.slice(unit.index + unit[0].length)]
    : [text, ''];
  if (/\d/.test(before) && /\d/.test(after)) return undefined;

  const signed = (before + after).trim();
  const negative = /^-(.+)$|^\((.+)\)$|^(.*\d) ?-$/.exec(signed);
  const unsigned = (
    negative ? (negative[1] ?? negative[2] ?? negative[3]) : signed.replace(/^\+/, '')
  ).trim();
  const reading = unsigned.startsWith('-') ? undefined : (readBare(unsigned) ?? readGrouped(unsigned));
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
  return finite(Number(text.replaceAll(separator, '').replace(',', '.')), mark);
}

/** Multiplies by a power of ten as if the digits had been typed that way: 1.005 × 1000 is not 1005 in floats. */
export function shiftPoint(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return Number(`${digits}e${Number(exponent) + places}`);
}
