import { expect, test } from 'vitest';
import { mark } from './marking.ts';

const question = { answer: 'total', within: 0.006, slips: [{ answer: 'slip', feedback: 'Multiply first.' }] };
const values = { total: 0.3509, slip: 5.921 };

test.each([0.35, 0.351, 0.356])('%d is right', (typed) => {
  expect(mark(question, typed, values).isRight).toBe(true);
});

test.each([
  [5.93, 'Multiply first.'],
  [-0.35, 'sign'],
  [35.1, 'decimal point'],
  [0.36, 'too high'],
  [0, 'too low'],
])('%d is wrong, and is told why', (typed, feedback) => {
  expect(mark(question, typed, values)).toEqual({
    isRight: false,
    feedback: expect.stringContaining(feedback),
  });
});
