import { expect, test } from 'vitest';
import { readTyped, textOf } from './case-text.ts';

const PLAIN = { form: { type: 'number', decimalMark: 'point' } };
const PERCENT = { form: { ...PLAIN.form, units: [['%', -2]] } };
const EUROS = { form: { type: 'number', decimalMark: 'comma', units: [['€', 0]] } };
const DATE = { form: { type: 'date', order: 'day-first', firstYear: 1930, besideMonth: 'year' } };

test.each([
  [PLAIN, '250000', '250000'],
  [PLAIN, '-0,5', '−0.5'],
  [PLAIN, ' ', ''],
  [PERCENT, '15%', '0.15'],
  [PERCENT, '0.15', '0.15'],
  [EUROS, '€1.200,5', '1200.5'],
  [DATE, '01/02/2024', '01/02/2024'],
])('in %j, “%s” is shown as “%s”, which reads the same again', (field, typed, shown) => {
  const { value } = readTyped(field, typed);
  expect(textOf(field, value)).toBe(shown);
  expect(readTyped(field, shown)).toEqual({ value });
});

test.each([
  [PLAIN, '1,200'],
  [PLAIN, 'big'],
  [EUROS, '$5'],
  [EUROS, '€1.200'],
  [DATE, '31/02/2024'],
])('in %j, “%s” is refused', (field, typed) => {
  expect(readTyped(field, typed)).toHaveProperty('problem');
});
