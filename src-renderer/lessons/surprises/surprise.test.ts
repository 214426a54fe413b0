import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasNoDip } from './no-dip.svelte.ts';
import { follow, surpriseIn } from './surprise.ts';

const at = (lambda, weights, setting = 'same') => ({ setting, lambda, weights });
const after = (...sightings) => surpriseIn(sightings.reduce(follow, undefined));

test('a zero that comes back is noticed', () => {
  expect(after(at(1, [9, 2]), at(2, [8, 0]), at(3, [5, -1]))).toEqual({
    kind: 'returned',
    column: 1,
    before: { lambda: 2, weight: 0 },
    now: { lambda: 3, weight: -1 },
  });
});

test('so is a weight that grows, however slowly', () => {
  const climb = [2, 2.2, 2.4, 2.6].map((weight, i) => at(i, [9 - i, weight]));
  expect(after(...climb)).toMatchObject({ kind: 'grew', column: 1, before: { lambda: 0, weight: 2 } });
});

test.each([
  ['weights shrink', at(1, [9, 2]), at(2, [5, 0])],
  ['λ falls', at(2, [5, 0]), at(1, [9, 2])],
  ['the data changes too', at(1, [5, 0]), at(2, [9, 2], 'other')],
  ['the growth is too small to see', at(1, [9, 2, 0.01]), at(2, [8, 2.1, 0.1])],
])('there is no note when %s', (_name, ...sightings) => {
  expect(after(...sightings)).toBeUndefined();
});

test.each([
  [[1, 1.1, 3], true],
  [[1, 0.999, 3], true],
  [[0, 0, 3], true],
  [[1, 0.95, 3], false],
  [[Infinity, 1, 3], false],
])('errors of %j have no dip: %s', (heldOutErrors, expected) => {
  expect(hasNoDip({ heldOutErrors, winner: { error: Math.min(...heldOutErrors) } })).toBe(expected);
});

test('a note only ever reports two fits that were seen, of one setting, with λ and the weight both rising', () => {
  // As from the engine, one setting and λ always give the same weights.
  const weights = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 3, maxLength: 3 });
  const table = fc.array(weights, { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(table, fc.array(fc.nat(9), { minLength: 1 }), (fits, visits) => {
      const seen = visits.map((i) => at(i % 5, fits[i], i < 5 ? 'one' : 'other'));
      const surprise = after(...seen);
      if (!surprise) return;
      const { kind, column, before, now } = surprise;
      const last = seen.at(-1);
      const earlier = seen.find(
        ({ setting, lambda }) => setting === last.setting && lambda === before.lambda,
      );
      expect([before.weight, now]).toEqual([
        earlier.weights[column],
        { lambda: last.lambda, weight: last.weights[column] },
      ]);
      expect(now.lambda).toBeGreaterThan(before.lambda);
      expect(Math.abs(now.weight)).toBeGreaterThan(Math.abs(before.weight));
      expect(kind === 'returned').toBe(before.weight === 0);
    }),
    { seed: 6, numRuns: 500 },
  );
});
