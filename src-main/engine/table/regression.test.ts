import { mean } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFitter } from '../fitter.ts';
import { exactAnswer } from '../fixtures/exact-answer.ts';
import { fitOnce, levelColumns, madeUpTable, relativeGap, rowsOf } from '../fixtures/made-up.ts';
import { fillGaps } from '../rows.ts';
import { createRandom } from '../samples/random.ts';
import { finish } from '../task.ts';

const MODEL = { loss: 'squared', standardise: true };
const withColumns = ({ columns, target }, ...more) => ({ columns: [...columns, ...more], target });

function expectExact(rows, model, fit) {
  const exact = exactAnswer(rows, model, fit);
  expect(exact.faults).toEqual([]);
  expect(relativeGap(fit.predict(rows.columns), exact.predict(rows.columns))).toBeLessThan(1e-7);
  expect(relativeGap(fit.weights, exact.weights)).toBeLessThan(1e-7);
}

const AWKWARD = {
  copy: ([first]) => [first.map((value) => -2 * value)],
  'near copy': ([first]) => [first.map((value, i) => value + 1e-7 * Math.sin(i * i))],
  levels: ([first]) => levelColumns(first.length, 3),
  constant: ([first]) => [first.map(() => 0.1)],
  tiny: ([first]) => [first.map((_, i) => 1e-18 * Math.cos(i * i))],
  'far from zero': ([first]) => [first.map((_, i) => 2e6 + Math.sin(3 * i * i))],
};

test('awkward columns, at any run of penalties, are fitted exactly', () => {
  const penalty = fc.record({
    lambda: fc.oneof(
      fc.constantFrom(0, 1e-30),
      fc.integer({ min: -120, max: 10 }).map((k) => 10 ** (k / 10)),
    ),
    l1Ratio: fc.constantFrom(0, 0.3, 1),
  });
  const table = fc
    .tuple(fc.nat(), fc.constantFrom(4, 9, 30), fc.subarray(Object.keys(AWKWARD), { maxLength: 3 }))
    .map(([seed, rowCount, kinds]) => {
      const plain = madeUpTable(seed, rowCount, 3);
      return withColumns(plain, ...kinds.flatMap((kind) => AWKWARD[kind](plain.columns)));
    });
  fc.assert(
    fc.property(
      table,
      fc.boolean(),
      fc.array(penalty, { minLength: 2, maxLength: 3 }),
      (rows, standardise, run) => {
        const model = { ...MODEL, standardise };
        const fitter = finish(createFitter(rows, model));
        for (const each of run) expectExact(rows, model, finish(fitter.fit(each)));
      },
    ),
    { seed: 4, numRuns: 80 },
  );
});

test('levels that explain the target without noise get the right zeros, also on the edge of a threshold', () => {
  const effects = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(
      effects,
      fc.constantFrom(6, 12),
      fc.constantFrom(1, 0.1),
      fc.boolean(),
      (effect, n, unit, standardise) => {
        const target = Array.from({ length: n }, (_, i) => unit * effect[i % effect.length]);
        const rows = rowsOf(levelColumns(n, effect.length), target);
        const model = { ...MODEL, standardise };
        const fitter = finish(createFitter(rows, model));
        for (const l1Ratio of [1, 0.5]) {
          for (const lambda of [1e-14, 0.5, 0.5 - 2 ** -54, 1 / 3, 1e-17]) {
            expectExact(rows, model, finish(fitter.fit({ lambda, l1Ratio })));
          }
        }
      },
    ),
    { seed: 6, numRuns: 60 },
  );
});

test.each([1, 0.9])('screening a wide table misses no column at ρ = %d', (l1Ratio) => {
  const rows = madeUpTable(2, 12, 90);
  const model = { ...MODEL, standardise: false };
  const lambdas = Array.from({ length: 40 }, (_, i) => 3 * 0.85 ** i);
  const fits = finish(finish(createFitter(rows, model)).path(lambdas, l1Ratio));
  for (const i of [9, 19, 29, 39]) expectExact(rows, model, fits[i]);
});

test.each([0, 0.5])('a path on an old factor or basis matches fresh fits at ρ = %d', (l1Ratio) => {
  const rows = madeUpTable(3, 50, 80);
  const lambdas = Array.from({ length: 30 }, (_, i) => 0.1 * 0.9 ** i);
  const last = finish(finish(createFitter(rows, MODEL)).path(lambdas, l1Ratio)).at(-1);
  expect(relativeGap(last.weights, fitOnce(rows, MODEL, last.penalty.lambda, l1Ratio).weights)).toBeLessThan(
    1e-11,
  );
});

test('copies share a weight at λ = 0, and the lasso gives it to the first, whatever came before', () => {
  const plain = madeUpTable(5, 30, 3);
  const fitter = finish(
    createFitter(
      withColumns(
        plain,
        plain.columns[0].map((value) => value * 10.7639),
      ),
      MODEL,
    ),
  );
  const shared = finish(fitter.fit({ lambda: 0, l1Ratio: 1 }));
  expect(shared.isLeastNorm).toBe(true);
  expect(shared.penalisedWeights[3]).toBeCloseTo(shared.penalisedWeights[0], 10);
  finish(fitter.fit({ lambda: 0.1, l1Ratio: 0.5 }));
  const picked = finish(fitter.fit({ lambda: 0.1, l1Ratio: 1 }));
  expect(relativeGap(picked.weights, [...fitOnce(plain, MODEL, 0.1, 1).weights, 0])).toBeLessThan(1e-12);
  expect(picked.weights[3]).toBe(0);
});

test('a missing value takes the mean of the rows being fitted, in fitting and in predicting', () => {
  const target = [1, 4, 2, 8, 5];
  const gappy = fitOnce(rowsOf([[1, NaN, 3, 8, NaN], Array(5).fill(NaN)], target), MODEL, 0.1, 0.5);
  const filled = fitOnce(rowsOf([[1, 4, 3, 8, 4]], target), MODEL, 0.1, 0.5);
  expect(relativeGap(gappy.weights, [filled.weights[0], 0])).toBeLessThan(1e-14);
  expect(gappy.predict([Float64Array.of(NaN), Float64Array.of(7)])[0]).toBeCloseTo(4, 12);
});

test('few gaps or many give the fit and the folds that filling them in by hand gives', () => {
  const gapShares = fc.array(fc.constantFrom(0, 0.02, 0.04, 0.3, 0.6), { minLength: 2, maxLength: 7 });
  fc.assert(
    fc.property(fc.nat(), gapShares, fc.boolean(), (seed, shares, knowsFolds) => {
      const { uniform } = createRandom(seed, 'gaps');
      const { columns, target } = madeUpTable(seed, 90, shares.length);
      const rows = rowsOf(
        columns.map((column, j) => column.map((x) => (uniform() < shares[j] ? NaN : x))),
        target,
      );
      const foldOfRow = Int32Array.from(target, (_, row) => row % 3);
      const fitWithout = (fold) => {
        const kept = (values) => values.filter((_, row) => foldOfRow[row] !== fold);
        const filled = rows.columns.map(kept).map((column) => fillGaps(column, mean(column)));
        return fitOnce(rowsOf(filled, kept(target)), MODEL, 0.05, 0.5);
      };
      const predictions = [0, 1, 2].map((fold) => fitWithout(fold).predict(rows.columns));
      const byHand = mean(target, (y, row) => (y - predictions[foldOfRow[row]][row]) ** 2);

      const fitter = finish(createFitter(rows, MODEL, knowsFolds ? foldOfRow : undefined));
      const { weights } = finish(fitter.fit({ lambda: 0.05, l1Ratio: 0.5 }));
      const { error } = finish(
        fitter.crossValidate({ foldOfRow, lambdas: [0.05], l1Ratio: 0.5, measure: 'loss' }),
      );
      expect(relativeGap(weights, fitWithout(undefined).weights)).toBeLessThan(1e-12);
      expect(relativeGap(error, [byHand])).toBeLessThan(1e-12);
    }),
    { seed: 1 },
  );
});

test('a column that varies only by rounding is constant', () => {
  expect(fitOnce(rowsOf([[0.3, 0.1 + 0.2, 0.3]], [1, 5, 2]), MODEL, 0, 0).weights[0]).toBe(0);
});
