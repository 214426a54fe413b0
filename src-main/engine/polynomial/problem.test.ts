import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createFitter } from '../fitter.ts';
import { exactAnswer } from '../fixtures/exact-answer.ts';
import { fitOnce, relativeGap, rowsOf } from '../fixtures/made-up.ts';
import { finish } from '../task.ts';

const GRID = [Float64Array.from({ length: 9 }, (_, i) => i / 8)];
const curve = (degree, standardise = false) => ({ loss: 'squared', degree, standardise });
const wavy = (xs) =>
  rowsOf(
    [xs],
    xs.map((_, i) => Math.sin(i * i + 1)),
  );
const spaced = (count, start, width) =>
  Array.from({ length: count }, (_, i) => start + (width * i) / (count - 1));

function expectExact(rows, model, fit) {
  const exact = exactAnswer(rows, model, fit);
  expect(exact.faults).toEqual([]);
  expect(relativeGap(fit.predict(GRID), exact.predict(GRID))).toBeLessThan(1e-7);
  const fitted = exact.predict(rows.columns);
  expect(relativeGap(fit.predict(rows.columns), fitted)).toBeLessThan(1e-7);
  const loss = fitted.reduce((sum, value, i) => sum + (value - rows.target[i]) ** 2, 0) / fitted.length;
  expect(relativeGap([fit.trainingLoss], [loss], 1e-8)).toBeLessThan(1e-7);
}

test('any points, at any run of penalties, are fitted exactly', () => {
  const unit = fc.oneof(
    fc.constantFrom(0, 0.5, 1),
    fc.nat(1e6).map((k) => k / 1e6),
  );
  const points = fc
    .record({
      start: fc.constantFrom(0, 0.7),
      width: fc.constantFrom(0.3, 0.3, 1e-3, 1e-12),
      at: fc.array(fc.tuple(unit, unit), { minLength: 1, maxLength: 14, size: 'max' }),
    })
    .map(({ start, width, at }) =>
      rowsOf(
        [at.map(([x]) => start + width * x)],
        at.map(([, y]) => 4 * y - 2),
      ),
    );
  const penalty = fc.record({
    lambda: fc.oneof(
      fc.constantFrom(0, 1e-300, 1e300),
      fc.integer({ min: -300, max: 10 }).map((k) => 10 ** (k / 10)),
    ),
    l1Ratio: fc.constantFrom(0, 0.3, 1),
  });
  const penalties = fc.array(penalty, { minLength: 2, maxLength: 3 });
  fc.assert(
    fc.property(
      points,
      fc.integer({ min: 1, max: 8 }),
      fc.boolean(),
      penalties,
      (rows, degree, standardise, run) => {
        const fitter = finish(createFitter(rows, curve(degree, standardise)));
        for (const each of run) expectExact(rows, curve(degree, standardise), finish(fitter.fit(each)));
      },
    ),
    { seed: 11, numRuns: 80 },
  );
});

describe.each([
  ['two points 1e-12 apart', wavy([...spaced(11, 0, 1), 0.5 + 1e-12]), 11],
  ['points crowded into a thousandth', wavy(spaced(12, 0.6, 1e-3)), 11],
  ['60 points at degree 15', wavy(spaced(60, 0, 1)), 15],
  ['powers that are all the same column', wavy([0, 0, 1, 1, 1]), 5],
  ['even powers that do not vary', wavy([-0.5, 0.5, 0.5]), 4],
  ['points exactly on a line', rowsOf([spaced(9, 0, 1)], spaced(9, 1, 2)), 6],
])('%s', (_, rows, degree) => {
  test.each([
    [0, 0],
    [1e-20, 0],
    [1e-20, 1],
    [1e-4, 0.5],
  ])('λ = %d, ρ = %d', (lambda, l1Ratio) => {
    expectExact(rows, curve(degree), fitOnce(rows, curve(degree), lambda, l1Ratio));
  });
});

test.each([
  ['one point', rowsOf([[0.3]], [2]), 2],
  ['all on one x', rowsOf([[0.1, 0.1, 0.1]], [1, 2, 6]), 3],
  ['all y equal', rowsOf([spaced(12, 0, 1)], Array(12).fill(0.1)), 0.1],
])('%s gives a level line', (_, rows, level) => {
  for (const lambda of [0, 1e-300, 1]) {
    const fit = fitOnce(rows, curve(11, true), lambda, 0.5);
    expect([...fit.weights]).toEqual(Array(11).fill(0));
    expect([...fit.predict(GRID)]).toEqual(Array(9).fill(level));
  }
});

test('a weight is zero at exactly the λ that holds it, and not just below', () => {
  const rows = rowsOf([[0, 1]], [0, 1]);
  expect([...fitOnce(rows, curve(3), 0.5, 1).weights]).toEqual([0, 0, 0]);
  expect([...fitOnce(rows, curve(3), 0.5 - 2 ** -54, 1).weights]).toEqual([2 ** -53, 0, 0]);
});

test('the answer is called least-norm only at λ = 0 with too few distinct x', () => {
  const [enough, repeated] = [wavy([0, 0.2, 0.5, 1]), wavy([0, 0.5, 0.5, 1])];
  expect(fitOnce(enough, curve(3), 0, 1)).toMatchObject({ isLeastNorm: false, trainingLoss: 0 });
  expect(fitOnce(repeated, curve(3), 0, 1).isLeastNorm).toBe(true);
  expect(fitOnce(repeated, curve(3), 1e-300, 0).isLeastNorm).toBe(false);
});

test('weights beyond float64 are refused', () => {
  expect(() => fitOnce(wavy([0, 1e-200, 2e-200]), curve(2), 0, 0)).toThrow('too large to write down');
});

test('the exact judge finds fault with wrong zeros', () => {
  const rows = wavy(spaced(12, 0, 1));
  const stronger = fitOnce(rows, curve(6), 1e-2, 1);
  expect(
    exactAnswer(rows, curve(6), { ...stronger, penalty: { lambda: 1e-6, l1Ratio: 1 } }).faults,
  ).not.toEqual([]);
});
