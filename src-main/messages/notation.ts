// Numbers and dates as the locale's region writes them. The digits are always 0 to 9, and the calendar Gregorian.
import { locale, perLocale } from './locale.ts';

/** Intl's first use in a process loads its data, which the launch need not wait for in these regions. */
const KNOWN_MARKS: [RegExp, '.' | ','][] = [
  [/^(en-(GB|US)|zh-(Hans-)?CN|es-(MX|US))$/, '.'],
  [/^(fr(-(FR|BE|CA))?|es(-(ES|AR))?)$/, ','],
];

export const numberFormat = (options?: Intl.NumberFormatOptions): Intl.NumberFormat =>
  new Intl.NumberFormat(locale().region, { ...options, numberingSystem: 'latn' });

export const dateFormat = (options?: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale().region, { ...options, numberingSystem: 'latn', calendar: 'gregory' });

export const decimalMark = perLocale(
  ({ region }) =>
    KNOWN_MARKS.find(([regions]) => regions.test(region))?.[1] ??
    (numberFormat().format(0.5).includes(',') ? ',' : '.'),
);

/** Takes a number as JavaScript writes it. */
export const withDecimalMark = (digits: string): string =>
  decimalMark() === '.' ? digits : digits.replace('.', ',');

const percentPattern = perLocale(() => numberFormat({ style: 'percent' }).format(0));

export const withPercentSign = (digits: string): string => percentPattern().replace('0', digits);

const groupedFormat = perLocale(() => numberFormat({ maximumFractionDigits: 20 }));

/** With its thousands set apart. */
export const grouped = (value: number): string => groupedFormat().format(value);

/** A number as English prose writes it, and not part of a name or a version. */
const LITERAL = /(?<![\w.]|\d,)(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?(?![.,]?\d)(?:[ \u00a0\u202f]?%)?/g;
const PAIR = /([([](?:[−-]?[\d.]+|\{\w+\})), (?=(?:[−-]?[\d.]+|\{\w+\})[)\]])/g;

const digitsOf = (literal: string): string => literal.replace(/\s?%/, '');

/**
 * Rewrites the numbers that stand in a text, so that one Spanish serves both Mexico and Spain. A number that the
 * English does not have is the translator's own, and stays.
 */
export function withLocalNumbers(text: string, english: string): string {
  if (!/\d[.,%]|\}, \{/.test(english)) return text;
  const known = english.match(LITERAL)?.map(digitsOf) ?? [];
  return (decimalMark() === ',' ? text.replace(PAIR, '$1; ') : text).replace(LITERAL, (literal) => {
    const digits = digitsOf(literal);
    if (!known.includes(digits)) return literal;
    const local = digits.includes(',')
      ? grouped(Number(digits.replaceAll(',', '')))
      : withDecimalMark(digits);
    return digits === literal ? local : withPercentSign(local);
  });
}

const MONTH = { year: 'numeric', month: '2-digit', timeZone: 'UTC' } as const;
const dayFormat = perLocale(() => dateFormat({ ...MONTH, day: '2-digit' }));
const monthFormat = perLocale(() => dateFormat(MONTH));

/** Takes 2024-01, or 2024-01-31 with any time of day after it. Anything else stays. */
export const localDate = (iso: string): string =>
  iso.replace(/^[1-9]\d{3}-\d\d(-\d\d)?/, (date, day) =>
    (day ? dayFormat : monthFormat)().format(new Date(date)),
  );

/** Which part of a date comes first. */
export const dateOrder = perLocale(
  () =>
    dayFormat()
      .formatToParts(0)
      .find(({ type }) => type !== 'literal')?.type as 'day' | 'month' | 'year',
);

/** A moment, by this computer's clock. */
export const localTime = (time: Date | number): string =>
  dateFormat({ dateStyle: 'medium', timeStyle: 'short' }).format(time);
