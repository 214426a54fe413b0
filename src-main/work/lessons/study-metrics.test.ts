import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHAPE_NAMES } from '#contract/boundary.ts';
import { penaltyOf } from '#contract/dial.ts';
import { OPENING_EXPERIMENT } from '#contract/experiment.ts';
import { withChanges } from '#contract/lessons/changes.ts';
import { finish } from '../../engine/task.ts';
import { studyHandlers } from '../study/handlers.ts';
import { settingOf, winnerOf } from './study-metrics.ts';

const boundaries = fc.record({
  degree: fc.integer({ min: 1, max: 6 }),
  loss: fc.constantFrom('logistic', 'hinge'),
  standardise: fc.boolean(),
  dial: fc.record({ kind: fc.constantFrom('l1', 'l2') }),
  source: fc.record({
    shape: fc.constantFrom(...SHAPE_NAMES),
    count: fc.integer({ min: 12, max: 80 }),
    noise: fc.constantFrom(0, 0.1, 0.3),
    wrongShare: fc.constantFrom(0, 0.05),
  }),
});

test('the best λ of a boundary, found on part of the path, is the one that the panel shows', () => {
  fc.assert(
    fc.property(fc.nat(999), boundaries, (seed, boundary) => {
      const experiment = withChanges(OPENING_EXPERIMENT, { seed, lab: 'boundary', boundary });
      const { subject, dial, choice } = settingOf(experiment);
      const shape = { subject, l1Ratio: penaltyOf(dial).l1Ratio };
      const { range } = finish(studyHandlers.extent(shape));
      const winner = finish(winnerOf(experiment));
      expect(winner).toEqual(finish(studyHandlers.selection({ ...shape, range, choice })).winner);
    }),
    { seed: 19, numRuns: 20 },
  );
});
