import { expect, test } from 'vitest';
import { stepsFor } from './answers.ts';

const answered = (title) => ({
  title,
  first: { question: `${title}?`, answer: 'Up', isRight: false },
  isDone: true,
});
const blank = (title) => ({ title, first: null, isDone: false });

test('answers follow their steps when a later edition reorders, adds and drops them', () => {
  const saved = [answered('A'), answered('Dropped'), blank('Never tried'), answered('B')];
  expect(stepsFor(['B', 'New', 'A'], saved)).toEqual([
    answered('B'),
    blank('New'),
    answered('A'),
    answered('Dropped'),
  ]);
});
