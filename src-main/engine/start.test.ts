import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFitter } from './fitter.ts';
import { fitOnce, relativeGap, rowsOf } from './fixtures/made-up.ts';
import { createRandom } from './samples/random.ts';
import { drawShape, SHAPES } from './samples/shapes.ts';
import { finish } from './task.ts';

const zerosOf = ({ weights }) => [...weights].map((weight) => weight === 0);

test.each([
  ['logistic', 2],
  ['hinge', 2],
  ['logistic', 3],
])('%s with %i classes gives the same fit from that of a moved point', (loss, classCount) => {
  const drag = fc.record({
    seed: fc.nat(),
    shape: fc.constantFrom(...Object.keys(SHAPES)),
    count: fc.constantFrom(6, 15, 80),
    degree: fc.constantFrom(1, 3, 6),
    standardise: fc.boolean(),
    lambda: fc.constantFrom(0.1, 1e-3, 1e-6, 1e-9),
    l1Ratio: fc.constantFrom(0, 0.5, 1),
    // A nudge, a leap into a corner, and a landing on another point.
    move: fc.constantFrom(
      (values) => 0.95 * values[0],
      () => 1,
      (values) => values[1],
    ),
  });
  fc.assert(
    fc.property(drag, ({ seed, shape, count, degree, standardise, lambda, l1Ratio, move }) => {
      const recipe = { shape, count, classes: classCount, noise: 0.15, wrongShare: 0.05 };
      const { x, y, label } = drawShape(recipe, createRandom(seed, 'drag'));
      const model = { loss, classCount, degree, standardise };
      const start = fitOnce(rowsOf([x, y], label), model, lambda, l1Ratio);
      const moved = rowsOf([x.with(0, move(x)), y.with(0, move(y))], label);
      const warm = finish(finish(createFitter(moved, model)).fit({ lambda, l1Ratio }, start));
      const cold = fitOnce(moved, model, lambda, l1Ratio);
      expect(relativeGap(warm.weights, cold.weights)).toBeLessThan(1e-6);
      expect(zerosOf(warm)).toEqual(zerosOf(cold));
    }),
    { seed: 5, numRuns: 30 },
  );
});
