import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { ENGLISH, grouped, setLocale } from '#contract/text.ts';
import { readTyped, textOf } from '#renderer/labs/table/predict/case-text.ts';
import { parseContestants } from '#renderer/study/contestants.ts';
import { exactFigure, figure, figureList, percent, shortFigure, withPowersOfTen } from './format.ts';
import { parseNumber } from './parse-number.ts';

const REGIONS = ['en-GB', 'en-US', 'es-ES', 'es-MX', 'fr-FR', 'zh-CN', 'de-DE', 'de-CH'];
const inRegion = (region) => setLocale({ ...ENGLISH, region });
const REFUSED = undefined;

afterEach(() => setLocale(ENGLISH));

test('figures have a decimal comma in France', () => {
  inRegion('fr-FR');
  expect([figure(-0.5), withPowersOfTen(figure(2.5e-7)), percent(0.125).replace(/\s/, ' ')]).toEqual([
    '−0,500',
    '2,50×10⁻⁷',
    '12,5 %',
  ]);
});

test.each([
  // Typed, and then read where the mark is a point, and where it is a comma.
  ['1,234', REFUSED, 1.234],
  ['1.234', 1.234, REFUSED],
  ['0.125', 0.125, 0.125],
  ['0,125', 0.125, 0.125],
  ['1.234,5', 1234.5, 1234.5],
  ['1,234.5', 1234.5, 1234.5],
  ['1,234,567', 1234567, 1234567],
  ['1.234.567', 1234567, 1234567],
  ['1,234e-3', 0.001234, 0.001234],
  ['12\u202f500,5', 12500.5, 12500.5],
  ['1 2', REFUSED, REFUSED],
  ['1,234,5', REFUSED, REFUSED],
  ['１。５', 1.5, 1.5],
  ['－０，５', -0.5, -0.5],
  ['10²', 100, 100],
  ['5²', REFUSED, REFUSED],
  ['2,5×10⁻³', 0.0025, 0.0025],
])('“%s” is %s or %s', (typed, ...values) => {
  const read = ['es-MX', 'es-ES'].map((region) => (inRegion(region), parseNumber(typed).value));
  expect(read).toEqual(values);
});

test.each([
  ['0,01; 0,1; 1', [0.01, 0.1, 1], [0.01, 0.1, 1]],
  ['1,5 2', REFUSED, [1.5, 2]],
  ['1,10,100', [1, 10, 100], REFUSED],
  ['1 10 100', [1, 10, 100], [1, 10, 100]],
  ['10 1 000', REFUSED, REFUSED],
  ['10; 1 000', [10, 1000], [10, 1000]],
  ['1.000 2', [1, 2], REFUSED],
  ['0.1，1、10', [0.1, 1, 10], [0.1, 1, 10]],
])('the list “%s” is %j or %j', (typed, ...lists) => {
  const read = ['es-MX', 'es-ES'].map((region) => (inRegion(region), parseContestants(typed).values));
  expect(read).toEqual(lists);
});

test.each(REGIONS)('in %s, what is shown reads back, or is asked about', (region) => {
  inRegion(region);
  const numbers = fc
    .tuple(fc.integer({ min: 1, max: 99999 }), fc.integer({ min: -9, max: 6 }))
    .map(([digits, power]) => Number(`${digits}e${power}`));
  const date = { form: { type: 'date', order: 'day-first', firstYear: 1930, besideMonth: 'year' } };
  fc.assert(
    fc.property(numbers, numbers, fc.integer({ min: 20000, max: 60000 }), (a, b, days) => {
      for (const text of [exactFigure(-a), shortFigure(-a, 15), withPowersOfTen(shortFigure(-a, 15))])
        expect(parseNumber(text), text).toEqual({ value: -a });
      expect(parseNumber(grouped(a)).value ?? a).toBe(a);
      expect(parseContestants(figureList([a, b].map((value) => shortFigure(value, 15))))).toEqual({
        values: [a, b],
      });
      expect(readTyped(date, textOf(date, days + 0.25))).toEqual({ value: days + 0.25 });
    }),
    { seed: 1, numRuns: 150 },
  );
});
