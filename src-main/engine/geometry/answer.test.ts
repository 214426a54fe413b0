import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../task.ts';
import { allZeroLambda } from './answer.ts';
import { along, contourAt, distance, errorAt, fitterOf, pullAt, sizeOf } from './bowl.ts';
import { bowls, budgets, l1Ratios, lambdas, SEEDED, solve, strengths } from './fixtures/settings.ts';
import { outlineOf } from './region.ts';
import { trailOf } from './trail.ts';

test('the rows have the chosen optimum, and their error is the bowl', () => {
  fc.assert(
    fc.property(bowls, l1Ratios, lambdas, (bowl, l1Ratio, lambda) => {
      const fitter = finish(fitterOf(bowl));
      const free = finish(fitter.fit({ lambda: 0, l1Ratio }));
      expect(distance([...free.weights], bowl.optimum)).toBeLessThan(1e-12);
      const fit = finish(fitter.fit({ lambda, l1Ratio }));
      expect(fit.trainingLoss).toBeCloseTo(errorAt(bowl, [...fit.weights]), 11);
    }),
    SEEDED,
  );
});

test('a contour joins weights of equal error', () => {
  fc.assert(
    fc.property(bowls, (bowl) => {
      const { rising, falling } = contourAt(bowl, 2);
      for (const angle of [0, 1, 2, 4]) {
        const partWay = along(bowl.optimum, [1, 1], rising * Math.cos(angle) * Math.SQRT1_2);
        expect(errorAt(bowl, along(partWay, [1, -1], falling * Math.sin(angle) * Math.SQRT1_2))).toBeCloseTo(
          2,
          10,
        );
      }
    }),
    SEEDED,
  );
});

test('a penalty that bites puts the answer on the edge, where the contour touches without crossing', () => {
  fc.assert(
    fc.property(bowls, l1Ratios, strengths, (bowl, l1Ratio, strength) => {
      const { weights, penalty, budget } = solve(bowl, l1Ratio, strength);
      fc.pre(penalty.lambda > 0);
      expect(sizeOf(weights, l1Ratio)).toBeCloseTo(budget, 8);
      const errors = outlineOf(budget, l1Ratio).map((point) => errorAt(bowl, point));
      expect(Math.min(...errors)).toBeGreaterThan(errorAt(bowl, weights) - 1e-8);
      // The contour's normal is the edge's normal or, at a corner, lies between the two.
      pullAt(bowl, weights).forEach((pull, j) => {
        const normal = l1Ratio * Math.sign(weights[j]) + 2 * (1 - l1Ratio) * weights[j];
        if (weights[j] === 0) expect(Math.abs(pull)).toBeLessThan(penalty.lambda * l1Ratio + 1e-9);
        else expect(pull).toBeCloseTo(penalty.lambda * normal, 9);
      });
    }),
    SEEDED,
  );
});

test('λ gives a budget that gives λ back, and a larger λ a smaller region', () => {
  fc.assert(
    fc.property(bowls, l1Ratios, lambdas, (bowl, l1Ratio, lambda) => {
      const priced = solve(bowl, l1Ratio, { lambda });
      const budgeted = solve(bowl, l1Ratio, { budget: priced.budget });
      expect(budgeted.penalty.lambda / lambda).toBeCloseTo(
        Math.min(1, allZeroLambda(bowl, l1Ratio) / lambda),
        6,
      );
      expect(distance(priced.weights, budgeted.weights)).toBeLessThan(1e-8);
      if (priced.budget > 0)
        expect(solve(bowl, l1Ratio, { lambda: 1.1 * lambda }).budget).toBeLessThan(priced.budget);
    }),
    SEEDED,
  );
});

test('a budget that covers the optimum is no penalty', () => {
  fc.assert(
    fc.property(bowls, l1Ratios, fc.oneof(budgets, fc.constant(0)), (bowl, l1Ratio, spare) => {
      const budget = sizeOf(bowl.optimum, l1Ratio) + spare;
      expect(solve(bowl, l1Ratio, { budget })).toEqual({
        weights: bowl.optimum,
        penalty: { lambda: 0, l1Ratio },
        budget,
      });
    }),
    SEEDED,
  );
});

test('a budget of 0 is the least λ that zeroes both weights, which for L2 is infinite', () => {
  const bowl = { optimum: [2, 1], correlation: 0.5 };
  expect(solve(bowl, 1, { budget: 0 })).toMatchObject({ weights: [0, 0], penalty: { lambda: 5 } });
  expect(solve(bowl, 1, { lambda: 5 }).weights).toEqual([0, 0]);
  expect(solve(bowl, 1, { lambda: 4.999 }).weights[0]).toBeGreaterThan(0);
  expect(solve(bowl, 0.5, { budget: 0 }).penalty.lambda).toBe(10);
  expect(solve(bowl, 0, { budget: 0 })).toMatchObject({ weights: [0, 0], penalty: { lambda: Infinity } });
});

test('an optimum exactly on the border of a zero zone gives an exact zero', () => {
  for (const correlation of [-0.99, -0.3, 0, 0.5, 0.99])
    for (const tenths of [1, 3, 5, 7, 10, 23]) {
      const optimum = [(10 + tenths) / 10, tenths / 10];
      expect(solve({ optimum, correlation }, 1, { budget: 1 }).weights).toEqual([expect.closeTo(1, 9), 0]);
    }
});

test('every answer lies on the trail, which runs from the optimum to the origin', () => {
  fc.assert(
    fc.property(bowls, l1Ratios, strengths, (bowl, l1Ratio, strength) => {
      const trail = finish(trailOf(finish(fitterOf(bowl)), bowl, l1Ratio));
      const { weights } = solve(bowl, l1Ratio, strength);
      const gaps = trail.slice(1).map((to, i) => {
        const [leg, offset] = [along(to, trail[i], -1), along(weights, trail[i], -1)];
        const share = (leg[0] * offset[0] + leg[1] * offset[1]) / (leg[0] ** 2 + leg[1] ** 2) || 0;
        return distance(weights, along(trail[i], leg, Math.min(1, Math.max(0, share))));
      });
      expect([trail[0], trail.at(-1)]).toEqual([bowl.optimum, [0, 0]]);
      expect(Math.min(...gaps)).toBeLessThan(0.005);
    }),
    SEEDED,
  );
});
