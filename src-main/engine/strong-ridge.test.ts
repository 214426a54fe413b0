import { mean } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byOutput } from './classes.ts';
import { createFitter } from './fitter.ts';
import { madeUpClasses } from './fixtures/classes.ts';
import { relativeGap } from './fixtures/made-up.ts';
import { finish } from './task.ts';

/** Minus the derivative of a row's loss by its score for output k. */
const RESIDUALS = {
  squared: ([score], target) => 2 * (target - score),
  logistic: ([score], target) => target - 1 / (1 + Math.exp(-score)),
  hinge: ([score], target) => 2 * (2 * target - 1) * Math.max(0, 1 - (2 * target - 1) * score),
  softmax: (scores, target, k) =>
    Number(target === k) - 1 / scores.reduce((sum, score) => sum + Math.exp(score - scores[k]), 0),
};

test.each([
  ['squared', 'squared', 2],
  ['logistic', 'logistic', 2],
  ['hinge', 'hinge', 2],
  ['softmax', 'logistic', 3],
])(
  '%s weights keep six digits however small a ridge makes them, after any fits',
  (name, loss, classCount) => {
    const exponent = fc.oneof(fc.integer({ min: -3, max: 20 }), fc.integer({ min: 285, max: 298 }));
    const moves = fc.array(fc.tuple(exponent, fc.constantFrom(0.01, 0.3, -0.3)), {
      minLength: 1,
      maxLength: 5,
    });
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom([40, 6], [13, 30]), moves, (seed, [n, p], jumps) => {
        const rows = madeUpClasses(seed, n, p, classCount);
        const fitter = finish(createFitter(rows, { loss, standardise: false, classCount }));
        for (const lambda of jumps.flatMap(([from, by]) => [0, 1, 2, 3].map((i) => 10 ** (from + i * by)))) {
          const fit = finish(fitter.fit({ lambda, l1Ratio: 0 }));
          if (lambda < 100) continue;
          // At the optimum, 2λ · w = the mean of column · residual.
          const scores = byOutput(fit.predict(rows.columns), fit.intercepts.length);
          const residualOf = (row, k) =>
            RESIDUALS[name](
              scores.map((own) => own[row]),
              rows.target[row],
              k,
            );
          const expected = scores.flatMap((_, k) =>
            rows.columns.map((column) => mean(column, (x, row) => x * residualOf(row, k)) / (2 * lambda)),
          );
          expect(relativeGap(fit.weights, expected, 0), `λ = ${lambda}`).toBeLessThan(1e-6);
        }
      }),
      { seed: 3, numRuns: 25 },
    );
  },
);
