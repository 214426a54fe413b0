import { expect, test } from 'vitest';
import { judge } from './verdict.ts';

const best = { step: 200, trainingError: 0.1, validationError: 0.12 };

test.each([
  [0.01, 0.13, 'near-best'],
  [0.01, 0.25, 'overfitting'],
  [0.09, 0.25, 'wandering'],
  [0.3, 0.4, 'underfitting'],
  [0.8, 0.13, 'flat'],
])('training error %d with validation error %d is %s', (trainingError, validationError, verdict) => {
  expect(judge({ step: 900, trainingError, validationError }, best, 0.8)).toBe(verdict);
});
