import { utcMonth, utcTicks, utcYear } from 'd3-time';
import { dateOf, daysAt, formatDate } from '#contract/curve.ts';
import { localDate } from '#contract/text.ts';
import { fixedAxis, type Axis } from '../axis.ts';

const TICKS = 4;
/** In days. On a longer axis, a pixel is no time of day. */
const SHORT_SPAN = 30;

/** An axis of days as a spreadsheet counts them, with ticks at round dates. */
export function dateAxis(title: string, min: number, max: number): Axis {
  const dates = utcTicks(dateOf(min), dateOf(max), TICKS);
  const allStart = (interval: typeof utcYear): boolean => dates.every((date) => +interval(date) === +date);
  const length = (allStart(utcYear) ? 'YYYY' : allStart(utcMonth) ? 'YYYY-MM' : 'YYYY-MM-DD hh:mm').length;
  const ticks = dates
    .map(daysAt)
    .map((value) => ({ value, label: localDate(formatDate(value).slice(0, length)) }));
  return { ...fixedAxis(title, min, max), ticks };
}

export const dateOn = ({ min, max }: Axis, days: number): string =>
  localDate(formatDate(max - min > SHORT_SPAN ? Math.round(days) : days));
