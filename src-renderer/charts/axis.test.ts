import { expect, test } from 'vitest';
import { figureOn, fixedAxis } from './axis.ts';

test.each([
  [0, 1, 0.123456, '0.123'],
  [-2.5, 2.5, 33.4321, '33.4'],
  [1980, 2024, 1993, '1993'],
  [-101326, -101324, -101325.25, '−1.0132525e5'],
])('on an axis from %d to %d, %d reads %s', (min, max, value, text) => {
  expect(figureOn(fixedAxis('', min, max), value)).toBe(text);
});
