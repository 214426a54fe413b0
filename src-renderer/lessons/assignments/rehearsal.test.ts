import { expect, test } from 'vitest';
import { readLesson } from '#contract/lessons/read.ts';
import { say } from '#contract/text.ts';
import { ask, MASTER } from './fixtures/class.ts';
import { rehearse, SAMPLE_NAMES } from './rehearsal.ts';

const tried = (text, names = SAMPLE_NAMES.slice(0, 12)) => rehearse(readLesson(text), names, { ask });
const warningsOf = ({ warnings }) => warnings.map((warning) => say(warning)).join(' ');

test('a number that comes from the data is not worth copying', async () => {
  const { steps } = await tried(MASTER);
  expect(steps[0].copyable).toBeLessThan(0.2);
  expect([0, 3, 4, 5].map((index) => warningsOf(steps[index]))).toEqual(['', '', '', '']);
});

test.each([
  ['answer: secret', 'answer: degree', 0, /right for everyone/],
  ['There are {trainingRows}', 'There are {secret}', 0, /gives the answer/],
  ['atLeast: 0.8', 'atLeast: 800', 1, /right for everyone/],
  ['atMost: 1.01', 'atMost: 0.5', 2, /fails for 12 of 12 names.*goal 1/],
  ['errorOverBest, atMost: 1.01', 'validationError, atMost: 0.15', 2, /fails for [1-9] of 12 names/],
  [
    /number: errorOverBest.*useWinner: true/s,
    'number: lambda, atMost: 1 }]\n      solution: { useWinner: true',
    2,
    /right for everyone/,
  ],
])('with %j as %j the teacher is warned', async (written, changed, index, warning) => {
  expect(warningsOf((await tried(MASTER.replace(written, changed))).steps[index])).toMatch(warning);
});

test('names in a class list that give the same data are pointed out', async () => {
  expect(await tried(MASTER, ['Zoë Li', 'Ben', 'zoe li'])).toMatchObject({
    nameCount: 2,
    namesakes: [['Zoë Li', 'zoe li']],
  });
});
