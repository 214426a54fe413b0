import { expect, test } from 'vitest';
import { pickWinner } from './winner.ts';

const LAMBDAS = [0, 0.01, 0.1, 1, 10];
const pick = (errors, standardErrors) =>
  pickWinner(LAMBDAS, Float64Array.from(errors), standardErrors && Float64Array.from(standardErrors));

test('the one-standard-error choice is the strongest penalty within the standard error at the best', () => {
  expect(pick([5, 1, 1.2, 1.4, 3], [9, 0.3, 9, 9, 9])).toEqual({
    lambda: 0.01,
    error: 1,
    edge: null,
    oneStandardError: { lambda: 0.1, error: 1.2 },
  });
});

test.each([
  [[1, 2, 3, 4, 5], 0, 'weakest'],
  [[1, 1, 3, 4, 5], 0.01, 'weakest'],
  [[5, 4, 3, 1, 1], 10, 'strongest'],
])('errors %j are won by λ = %s, at the %s edge', (errors, lambda, edge) => {
  expect(pick(errors)).toMatchObject({ lambda, edge });
});
