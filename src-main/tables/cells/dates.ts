const DAY_MS = 86_400_000;
/** Day 0 of a spreadsheet, so that a date and its serial number give the same fit. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
/** As in a spreadsheet, 29 is 2029 and 30 is 1930. */
const CENTURY_PIVOT = 30;
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const TIME =
  /[T ](\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT)?(?:([-+])(\d\d?):?(\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})(?:([-/.])(\d{1,2})\2(\d{1,2})|[-/](\d\d))$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,9})\.?,?[- /]?(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[- ](?:(\d{1,2})(?:st|nd|rd|th)?,? )?(\d{4})$/i;

/** A count of days under each order, or NaN where that order gives no date. They differ for 01/02/2024. */
export interface DateReading {
  'day-first': number;
  'month-first': number;
}

export function readDate(text: string): DateReading | undefined {
  const time = TIME.exec(text);
  const days = readDay(time ? text.slice(0, time.index).replace(/,$/, '') : text);
  const [dayFirst, monthFirst = dayFirst] = days.map((day) => day + (time ? shareOfDay(time) : 0));
  return Number.isNaN(dayFirst) && Number.isNaN(monthFirst)
    ? undefined
    : { 'day-first': dayFirst, 'month-first': monthFirst };
}

export function formatDate(days: number): string {
  const date = new Date(DAY_ZERO + Math.round(days * 86_400) * 1000);
  if (Number.isNaN(date.getTime())) return String(days);
  return date
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$/, '')
    .replace('T', ' ');
}

function readDay(text: string): number[] {
  let match;
  if ((match = YEAR_FIRST.exec(text))) return [dayCount(match[1], +(match[3] ?? match[5]), +(match[4] ?? 1))];
  if ((match = DAY_THEN_NAME.exec(text))) return [dayCount(match[3], monthNamed(match[2]), +match[1])];
  if ((match = NAME_THEN_DAY.exec(text))) return [dayCount(match[3], monthNamed(match[1]), +(match[2] ?? 1))];
  if (!(match = YEAR_LAST.exec(text))) return [NaN];
  const [, first, separator, second, year] = match;
  const dayFirst = dayCount(year, +second, +first);
  // No country writes the month first with full stops.
  return separator === '.' ? [dayFirst] : [dayFirst, dayCount(year, +first, +second)];
}

const monthNamed = (name: string): number =>
  MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;

function dayCount(year: string, month: number, day: number): number {
  const century = year.length > 2 ? 0 : +year < CENTURY_PIVOT ? 2000 : 1900;
  const date = new Date(Date.UTC(century + +year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? (date.getTime() - DAY_ZERO) / DAY_MS : NaN;
}

function shareOfDay([, hour, minute, second, half, sign, zoneHour, zoneMinute]: RegExpExecArray): number {
  if (+hour > (half ? 12 : 24) || +minute > 59) return NaN;
  const hours = half ? (+hour % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : +hour;
  const zoneMinutes = sign ? Number(`${sign}1`) * (+zoneHour * 60 + +(zoneMinute ?? 0)) : 0;
  return ((hours * 60 + +minute - zoneMinutes) * 60 + +(second ?? 0)) / 86_400;
}
