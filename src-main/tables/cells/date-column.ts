import type { Task } from '../../engine/task.ts';
import type { Question } from '../problem.ts';
import type { ImportSettings } from '../settings.ts';
import { quoted } from '../wording.ts';
import { type DateReading, readDate } from './dates.ts';
import type { RawColumn } from './raw-column.ts';

type DateOrder = ImportSettings['dateOrder'];
/** One for each of a column's words. */
export type DateReadings = (DateReading | undefined)[];

export function* readDates({ words }: RawColumn): Task<DateReadings> {
  const readings: DateReadings = [];
  for (const word of words) if (readings.push(readDate(word)) % 2000 === 0) yield;
  return readings;
}

/** The order that dates such as 31/01/2024 prove, unless others prove the opposite. */
export function provenDateOrder(readings: DateReadings): DateOrder {
  const orders = (['day-first', 'month-first'] as const).filter((order) =>
    readings.every((reading) => !reading || !Number.isNaN(reading[order])),
  );
  return orders.length === 1 ? orders[0] : undefined;
}

/** The first row that depends on the order, or −1. */
export function firstUnsureDate({ places }: RawColumn, readings: DateReadings): number {
  return places.findIndex((place) => {
    const reading = readings[place];
    return reading !== undefined && reading['day-first'] !== reading['month-first'];
  });
}

/** NaN for each cell that is not a date. */
export function daysOf({ places }: RawColumn, readings: DateReadings, order: DateOrder): Float64Array {
  return Float64Array.from(places, (place) => readings[place]?.[order ?? 'day-first'] ?? NaN);
}

export function askDateOrder(column: string, line: number, text: string): Question {
  return {
    kind: 'question',
    message: `The date ${quoted(text)} on line ${line}, in column ${quoted(column)}, could have the day or the month first.`,
    setting: 'dateOrder',
    answers: [
      { label: 'Day first: 01/02 is 1 February', value: 'day-first' },
      { label: 'Month first: 01/02 is 2 January', value: 'month-first' },
    ],
  };
}
