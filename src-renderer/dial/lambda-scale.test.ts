import { expect, test } from 'vitest';
import { LambdaScale, ZERO_GAP } from './lambda-scale.ts';

const scale = new LambdaScale({ faint: 1e-12, flat: 100 });

test('has a stop at exactly 0, then runs from faint to flat', () => {
  expect([0, ZERO_GAP / 3, ZERO_GAP, 1].map((position) => scale.lambdaAt(position))).toEqual([
    0, 0, 1e-12, 100,
  ]);
  expect(scale.lambdaAt(scale.positionOf(3.21e-5))).toBe(3.21e-5);
  expect([1e-30, 1e30].map((lambda) => scale.positionOf(lambda))).toEqual([ZERO_GAP, 1]);
});

test('keys go from 0 to flat and back by the same steps', () => {
  const walk = (from, key) => {
    const next = scale.afterKey(from, key);
    return next === from ? [from] : [from, ...walk(next, key)];
  };
  const up = walk(0, 'ArrowRight');
  expect(up).toHaveLength(2 + 14 * 5);
  expect(walk(100, 'ArrowLeft')).toEqual(up.toReversed());
});
