import { expect, test } from 'vitest';
import { diagnose } from './diagnosis.ts';

const causeAt = (index, errors, more = {}) =>
  diagnose({
    lambda: index,
    trainingError: 0.9 * Math.min(...errors),
    validationError: errors[index],
    validationRows: 12,
    pathLambdas: errors.map((_, i) => i),
    pathValidationErrors: Float64Array.from(errors),
    ...more,
  }).cause;

test('reads each side of the dip', () => {
  const errors = [9, 0.11, 0.1, 0.3, 1];
  expect(errors.map((_, index) => causeAt(index, errors))).toEqual([
    'needs-more-penalty',
    'near-best',
    'near-best',
    'needs-less-penalty',
    'needs-less-penalty',
  ]);
});

test('takes more rows to trust a smaller gap', () => {
  const causes = [12, 500].map((validationRows) => causeAt(0, [0.16, 0.1, 1], { validationRows }));
  expect(causes).toEqual(['could-be-luck', 'needs-more-penalty']);
  expect(causeAt(2, [0.9, 0.8, 1])).toBe('could-be-luck');
});

test('does not fuss over errors too small to see', () => {
  expect(causeAt(1, [1e-12, 1e-6, 1])).toBe('near-best');
});

test('does not call the best of a poor lot good', () => {
  expect(causeAt(1, [3, 0.98, 1])).toBe('no-pattern');
  expect(causeAt(0, [0.5, 0.6, 1], { flexibleError: 0.1 })).toBe('too-stiff');
  expect(causeAt(1, [9, 0.1, 1], { validationRows: 2 })).toBe('too-few-rows');
});

test('does not call a fit good that has learnt its rows by heart, unless it also predicts new ones', () => {
  expect(causeAt(0, [0.41, 0.45, 1], { trainingError: 5e-29 })).toBe('by-heart');
  expect(causeAt(0, [0.01, 0.45, 1], { trainingError: 5e-29 })).toBe('near-best');
});
