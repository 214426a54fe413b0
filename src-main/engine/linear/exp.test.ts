import { expect, test } from 'vitest';
import { exp } from './exp.ts';

test('matches Math.exp to the last bit or two, inside the table and beyond it', () => {
  const misses = Array.from({ length: 20_001 }, (_, i) => {
    const x = (i - 10_000) / 221.7;
    return Math.abs(exp(x) / Math.exp(x) - 1);
  });
  expect(Math.max(...misses)).toBeLessThanOrEqual(2 * Number.EPSILON);
  expect([-Infinity, 0, Infinity, NaN].map(exp)).toEqual([0, 1, Infinity, NaN]);
});
