import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDate, readDate } from './dates.ts';
import { readNumber } from './numbers.ts';

test.each([
  ['-.5', -0.5],
  ['+7', 7],
  ['="007"', 7],
  ['1,5E3', 1500],
  [' 12 ', 12],
  ['$2,860.39', 2860.39],
  ['2.860,39 €', 2860.39],
  ['1\u00a0234,5', 1234.5],
  ["CHF 1'234.50", 1234.5],
  ['12,34,567', 1234567],
  ['1.234.567', 1234567],
  ['-$5', -5],
  ['($1,200.50)', -1200.5],
  ['−3', -3],
  ['3-', -3],
  ['１２', 12],
  ['0.7 %', 0.007],
])('%s is %d', (text, value) => expect(readNumber(text)?.value).toBe(value));

test.each([
  '',
  '-',
  '.',
  '6O.5',
  '0x10',
  '1e',
  '1e999',
  'Infinity',
  '1.2.3',
  '1,23,4',
  '1 2',
  '5²',
  '--5',
  '++5',
  '-+5',
  '5$5',
  '1-2',
])('%j is not a number', (text) => expect(readNumber(text)).toBeUndefined());

test('agrees with Number to the last bit', () => {
  const digits = fc.bigInt(0n, 10n ** 25n).map(String);
  const spelt = fc.tuple(
    digits,
    fc.nat(22),
    fc.integer({ min: -30, max: 30 }),
    fc.integer({ min: 13, max: 25 }),
  );
  fc.assert(
    fc.property(spelt, ([all, point, exponent, length]) => {
      const text = `${all.slice(0, length).slice(0, point)}.${all.slice(point, length)}`;
      return [text, `-${text}e${exponent}`].every((one) => Object.is(readNumber(one)?.value, Number(one)));
    }),
    { seed: 1, numRuns: 20_000 },
  );
  for (const tie of ['9007199254740993', '9007199254740993.0', '4503599627370496.5', '9007199254740991.5']) {
    expect(readNumber(tie)?.value).toBe(Number(tie));
  }
});

test.each([
  '2024-01-31',
  '2024/1/31',
  '31/01/2024',
  '31.01.24',
  '31 Jan 2024',
  '31-jan-24',
  'January 31st, 2024',
])('%s is day 45322, as in a spreadsheet', (text) => expect(readDate(text)?.['day-first']).toBe(45322));

test('reads times and zones, and no date that does not exist', () => {
  expect(formatDate(readDate('2024-01-31T19:00:00+01:00')['day-first'])).toBe('2024-01-31 18:00:00');
  expect(readDate('1/31/2024 6:00 PM')).toEqual({ 'day-first': NaN, 'month-first': 45322.75 });
  expect(readDate('2023-02-29')).toBeUndefined();
});
