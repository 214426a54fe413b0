import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { byOutput } from '../classes.ts';
import { createFitter } from '../fitter.ts';
import { judge, madeUpClasses } from '../fixtures/classes.ts';
import { fitOnce, levelColumns, relativeGap, rowsOf } from '../fixtures/made-up.ts';
import { lambdaGrid } from '../lambda-grid.ts';
import { createRandom } from '../samples/random.ts';
import { drawShape } from '../samples/shapes.ts';
import { score } from '../scoring.ts';
import { finish } from '../task.ts';
import { termColumns } from '../terms.ts';

const modelOf = (classCount, standardise = true) => ({ loss: 'logistic', standardise, classCount });
const zerosOf = ({ weights }) => [...weights].map((weight) => weight === 0);

const SPOILERS = {
  none: () => [],
  'levels and a constant': ([{ length }]) => [...levelColumns(length, 7), new Float64Array(length).fill(0.1)],
  copies: ([first]) => [first.map((value) => 3 * value), first.slice()],
  'a coarse column with gaps': ([first]) => [first.map((value, i) => (i % 5 ? Math.sign(value) : NaN))],
  'tiny and huge units': ([first]) => [
    first.map((value) => 1e-4 * Math.sin(value)),
    first.map((value) => 1e4 * Math.cos(value)),
  ],
};

const problems = (spoilers, mostColumns) =>
  fc
    .record({
      seed: fc.nat(),
      classCount: fc.constantFrom(3, 4, 5, 10),
      rowCount: fc.constantFrom(20, 60),
      columnCount: fc.integer({ min: 1, max: mostColumns }),
      separation: fc.constantFrom(0, 1, 5),
      spoiler: fc.constantFrom(...spoilers),
      standardise: fc.boolean(),
      l1Ratio: fc.constantFrom(0, 0.5, 0.99, 1),
      lambda: fc.constantFrom(0.3, 0.03, 1e-3, 1e-6),
    })
    .map(({ seed, rowCount, columnCount, classCount, separation, spoiler, standardise, ...penalty }) => {
      const rows = madeUpClasses(seed, rowCount, columnCount, classCount, separation);
      rows.columns.push(...SPOILERS[spoiler](rows.columns));
      return { rows, model: modelOf(classCount, standardise), penalty };
    });

test('every fit meets the KKT conditions, and is the same whatever was fitted before', () => {
  const property = fc.property(problems(Object.keys(SPOILERS), 30), ({ rows, model, penalty }) => {
    const cold = fitOnce(rows, model, penalty.lambda, penalty.l1Ratio);
    expect(judge(rows, model, cold).imbalance).toBeLessThan(1e-9);
    expect(relativeGap([score(cold, rows, 'logistic', 'loss')], [cold.trainingLoss], 0)).toBeLessThan(1e-8);
    const fitter = finish(createFitter(rows, model));
    finish(fitter.fit({ lambda: penalty.lambda / 2, l1Ratio: 1 - penalty.l1Ratio }));
    const warm = finish(fitter.fit(penalty));
    expect(relativeGap(warm.penalisedWeights, cold.penalisedWeights)).toBeLessThan(1e-7);
    expect(zerosOf(warm)).toEqual(zerosOf(cold));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a Newton step on the rows moves no fit of a path by 1e-7', () => {
  const property = fc.property(problems(['none'], 5), ({ rows, model, penalty }) => {
    const lambdas = lambdaGrid({ lambdaMin: penalty.lambda, lambdaMax: 1 }, 20);
    const [fit] = finish(finish(createFitter(rows, model)).path(lambdas, penalty.l1Ratio));
    expect(judge(rows, model, fit).distance()).toBeLessThan(1e-7);
  });
  fc.assert(property, { seed: 2, numRuns: 30 });
});

test.each([0, 0.5, 1])('a path on a wide table has the fits made one at a time, at ρ = %d', (l1Ratio) => {
  const [rows, model] = [madeUpClasses(6, 40, 150, 4), modelOf(4)];
  const lambdas = lambdaGrid({ lambdaMin: 0.003, lambdaMax: 1 }, 40);
  const fits = finish(finish(createFitter(rows, model)).path(lambdas, l1Ratio));
  for (const i of [0, 10, 20, 30]) {
    const alone = fitOnce(rows, model, lambdas[i], l1Ratio);
    expect(judge(rows, model, fits[i]).imbalance).toBeLessThan(1e-7);
    expect(relativeGap(fits[i].penalisedWeights, alone.penalisedWeights)).toBeLessThan(1e-7);
    expect(zerosOf(fits[i])).toEqual(zerosOf(alone));
  }
});

test.each([0, 0.01])('a table with thousands of weights is still fitted at ρ = %d', (l1Ratio) => {
  const [rows, model] = [madeUpClasses(3, 20, 900, 5), modelOf(5)];
  const fit = fitOnce(rows, model, 0.1, l1Ratio);
  expect(zerosOf(fit).filter((isZero) => !isZero).length).toBeGreaterThan(3000);
  expect(judge(rows, model, fit).imbalance).toBeLessThan(1e-9);
});

test.each([0, 1])('a faint penalty on nearly dependent terms converges at ρ = %d', (l1Ratio) => {
  const { columns, target } = madeUpClasses(60, 60, 2, 4);
  const mapped = columns.map((values) => values.map((value) => Math.tanh(value / 4)));
  const [rows, model] = [{ columns: finish(termColumns(mapped, 7)), target }, modelOf(4, false)];
  const lambdas = lambdaGrid({ lambdaMin: 1e-12, lambdaMax: 1e-3 }, 25);
  const [fit] = finish(finish(createFitter(rows, model)).path(lambdas, l1Ratio));
  expect(judge(rows, model, fit).imbalance).toBeLessThan(1e-9);
});

describe('of answers that differ by a shift', () => {
  const rows = madeUpClasses(4, 120, 6, 4, 2);
  const columnsOf = ({ weights }) => rows.columns.map((_, j) => byOutput(weights, 4).map((own) => own[j]));
  const total = (values) => values.reduce((a, b) => a + b);

  test.each([0, 0.01])('the intercepts and ridge weights add up to 0 at λ = %d', (lambda) => {
    const overlapping = madeUpClasses(4, 120, 6, 4, 0.3);
    const fit = fitOnce(overlapping, modelOf(4), lambda, 0);
    for (const values of [fit.intercepts, ...columnsOf(fit)]) expect(total(values)).toBeCloseTo(0, 10);
  });

  test('the lasso takes the one that the elastic net tends to', () => {
    const [lasso, net] = [1, 1 - 1e-7].map((l1Ratio) => fitOnce(rows, modelOf(4), 0.003, l1Ratio));
    expect(columnsOf(lasso).some((weights) => !weights.includes(0))).toBe(true);
    expect(relativeGap(lasso.weights, net.weights)).toBeLessThan(1e-5);
  });
});

test('the lasso gives a weight to the earliest copy, and λ = 0 shares it out', () => {
  const { columns, target } = madeUpClasses(5, 90, 1, 3, 0.7);
  const twice = { columns: [columns[0], columns[0]], target };
  const once = (lambda) => [...fitOnce({ columns, target }, modelOf(3), lambda, 1).weights];
  expect(
    relativeGap(
      fitOnce(twice, modelOf(3), 0.01, 1).weights,
      once(0.01).flatMap((w) => [w, 0]),
    ),
  ).toBeLessThan(1e-8);
  const free = fitOnce(twice, modelOf(3), 0, 1);
  expect(
    relativeGap(
      free.weights,
      once(0).flatMap((w) => [w / 2, w / 2]),
    ),
  ).toBeLessThan(1e-8);
  expect(free.isLeastNorm).toBe(true);
  expect(judge(twice, modelOf(3), free).imbalance).toBeLessThan(1e-9);
});

test.each([0, 0.1])('constant columns leave each class its share of the rows at λ = %d', (lambda) => {
  const fit = fitOnce(rowsOf([[2, 2, 2, 2]], [0, 1, 1, 2]), modelOf(3), lambda, 1);
  expect([...fit.weights]).toEqual([0, 0, 0]);
  expect(fit.trainingLoss).toBeCloseTo(1.5 * Math.LN2, 12);
});

test('refuses classes that cannot be fitted', () => {
  const rows = rowsOf([[1, 2, 3, 4, 5]], [0, 1, 0, 1, 2]);
  expect(() => fitOnce(rows, modelOf(4), 1, 0)).toThrow('A class has no training rows');
  expect(() => fitOnce(rows, modelOf(11), 1, 0)).toThrow('two to 10 classes, but there are 11');
  expect(() => fitOnce(rows, { ...modelOf(3), loss: 'hinge' }, 1, 0)).toThrow(
    'The SVM separates two classes',
  );
  expect(() => fitOnce(rows, modelOf(3), 0, 0)).toThrow('separable');
  const plan = { foldOfRow: Int32Array.of(0, 0, 1, 1, 1), lambdas: [1], l1Ratio: 0, measure: 'loss' };
  expect(() => finish(finish(createFitter(rows, modelOf(3))).crossValidate(plan))).toThrow(
    'every row of a class',
  );
});

test('a weak lasso converges although a point in a corner makes the loss rise gently for a long way', () => {
  const recipe = { shape: 'ring', count: 80, classes: 3, noise: 0.15, wrongShare: 0.05 };
  const { x, y, label } = drawShape(recipe, createRandom(30, 'drag'));
  const features = rowsOf([x.with(0, 1), y.with(0, 1)], label);
  const rows = { ...features, columns: finish(termColumns(features.columns, 6)) };
  const model = modelOf(3, false);
  expect(judge(rows, model, fitOnce(rows, model, 1e-8, 1)).imbalance).toBeLessThan(1e-9);
});
