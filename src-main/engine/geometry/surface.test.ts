import { range } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, errorAt, priceOf } from './bowl.ts';
import { bowls, l1Ratios, lambdas, SEEDED, solve, strengths } from './fixtures/settings.ts';
import { surfaceOf } from './surface.ts';

test('the mesh is error + penalty, inside its box, and nowhere lower than the answer', () => {
  fc.assert(
    fc.property(bowls, l1Ratios, strengths, (bowl, l1Ratio, strength) => {
      const answer = solve(bowl, l1Ratio, strength);
      const { spots, corners, ceiling, reach, lowest } = surfaceOf(bowl, answer);
      const faults = range(0, spots.length, 3).filter((i) => {
        const [first, second, height] = spots.subarray(i, i + 3);
        const truth = errorAt(bowl, [first, second]) + priceOf([first, second], answer.penalty);
        const isOff = height < ceiling && Math.abs(height - truth) > 1e-4;
        return (
          isOff ||
          height > ceiling ||
          height < lowest[2] - 1e-4 ||
          Math.max(Math.abs(first), Math.abs(second)) > reach
        );
      });
      expect(corners.length).toBeGreaterThan(50);
      expect(faults).toEqual([]);
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

test('L2 gives the valley a bottom: its floor curves by λ more', () => {
  fc.assert(
    fc.property(bowls, lambdas, (bowl, lambda) => {
      const surface = surfaceOf(bowl, solve(bowl, 0, { lambda }));
      const measured = (bottom, cut) => {
        const end = distance(cut[0], bottom) > distance(cut.at(-1), bottom) ? cut[0] : cut.at(-1);
        return (end[2] - bottom[2]) / distance(end, bottom) ** 2;
      };
      expect(measured(surface.optimum, surface.bareValley)).toBeCloseTo(surface.curvature.bare, 8);
      expect(measured(surface.lowest, surface.valley)).toBeCloseTo(surface.curvature.penalised, 8);
      expect(surface.curvature.penalised).toBeCloseTo(1 - Math.abs(bowl.correlation) + lambda, 10);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});
