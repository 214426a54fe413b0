import { expect, test } from 'vitest';
import { parseNumber } from './parse-number.ts';

test.each(['0.001', ' .001 ', '0,001', '1e-3', '1E−3', '10^-3', '1 × 10^-3', '0,1e-2'])(
  'reads %s',
  (typed) => {
    expect(parseNumber(typed)).toEqual({ value: 0.001 });
  },
);

test.each([
  ['', 'Type a number'],
  ['0x10', 'Type a number'],
  ['1.2.3', 'Type a number'],
  ['1,000', 'could mean either'],
  ['1e999', 'too large'],
  ['1e-999', 'too small'],
])('explains "%s"', (typed, words) => expect(parseNumber(typed).problem).toContain(words));
