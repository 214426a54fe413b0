import { expect, test } from 'vitest';
import { compressedAxis, figureOn, fixedAxis, thinTicks } from './axis.ts';

test.each([
  [0, 1, 0.123456, '0.123'],
  [-2.5, 2.5, 33.4321, '33.4'],
  [1980, 2024, 1993, '1993'],
  [-101326, -101324, -101325.25, '−1.0132525e5'],
])('on an axis from %d to %d, %d reads %s', (min, max, value, text) => {
  expect(figureOn(fixedAxis('', min, max), value)).toBe(text);
});

test.each([
  [0.2, '0 1 10 100 1000 10000'],
  [0.98, '0 10 100 1000 10000'],
  [1.5, '0 100 10000'],
  [Infinity, '0'],
])('a weight axis with labels %d apart skips powers evenly: %s', (gap, labels) => {
  const kept = thinTicks(compressedAxis('', 10_000).ticks, gap);
  expect(kept.map(({ label }) => label).join(' ')).toBe(labels);
});
