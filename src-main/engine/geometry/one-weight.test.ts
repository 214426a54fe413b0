import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../task.ts';
import { errorAt } from './bowl.ts';
import { bowls, l1Ratios, SEEDED, solve, strengths } from './fixtures/settings.ts';
import { oneWeightOf } from './one-weight.ts';

const slices = fc
  .tuple(bowls, l1Ratios, strengths, fc.constantFrom(0, 1))
  .map(([bowl, l1Ratio, strength, which]) => {
    const answer = solve(bowl, l1Ratio, strength);
    return { bowl, answer, which, ...finish(oneWeightOf(bowl, answer, which)) };
  });

test('the engine’s weight, and its whole line, follow the dead zone and the slope', () => {
  fc.assert(
    fc.property(slices, ({ unpenalised, fitted, deadZone, slope, shrinkage }) => {
      const rule = (value) => Math.sign(value) * Math.max(0, Math.abs(value) - deadZone) * slope;
      expect(fitted).toBeCloseTo(rule(unpenalised), 9);
      shrinkage.unpenalised.forEach((value, i) => expect(shrinkage.fitted[i]).toBeCloseTo(rule(value), 9));
    }),
    SEEDED,
  );
});

test('the error is least at the unpenalised weight, the sum at the answer, and both are on the chart', () => {
  fc.assert(
    fc.property(slices, ({ bowl, answer, which, unpenalised, costs, lowestTotal, reach }) => {
      expect(Math.min(...costs.error)).toBeGreaterThan(
        errorAt(bowl, answer.weights.with(which, unpenalised)) - 1e-9,
      );
      expect(Math.min(...costs.total)).toBeCloseTo(lowestTotal, 9);
      expect(Math.abs(unpenalised)).toBeLessThanOrEqual(reach);
    }),
    SEEDED,
  );
});

test('L1 has a dead zone of λ/2 and a full slope; L2 has none, and a slope of 1/(1 + λ)', () => {
  const bowl = { optimum: [2, 1], correlation: 0 };
  const [lasso, ridge] = [1, 0].map((l1Ratio) =>
    finish(oneWeightOf(bowl, solve(bowl, l1Ratio, { lambda: 3 }), 0)),
  );
  expect(lasso).toMatchObject({
    deadZone: 1.5,
    slope: 1,
    fitted: expect.closeTo(0.5, 12),
    contrast: ridge.shrinkage,
  });
  expect(ridge).toMatchObject({
    deadZone: 0,
    slope: 0.25,
    fitted: expect.closeTo(0.5, 12),
    contrast: lasso.shrinkage,
  });
});
