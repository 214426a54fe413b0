import { expect, test } from 'vitest';
import { OPENING_EXPERIMENT as opening } from '#contract/experiment.ts';
import { resetOf } from './reset.ts';

const points = { x: [0.5], y: [1] };
const used = {
  ...opening,
  seed: 9,
  curve: { ...opening.curve, degree: 3, edited: { training: points, validation: points } },
  geometry: { ...opening.geometry, correlation: 0.9 },
};
const afterReset = (lab) => ({ ...used, ...resetOf({ ...used, lab }) });

test('Geometry draws nothing at random, so its reset leaves the other labs’ data alone', () => {
  expect(afterReset('geometry')).toEqual({ ...used, geometry: opening.geometry });
});

test('Other cures gets its opening points back, and the Curve lab keeps its model', () => {
  expect(afterReset('cures')).toMatchObject({ seed: opening.seed, curve: { degree: 3, edited: null } });
});
