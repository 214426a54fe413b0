import { expect, test } from 'vitest';
import { parseContestants } from './contestants.ts';

test.each(['0.01, 0.1, 1', '0.01,0.1,1', '0.01 0.1 1', '0,01; 0,1; 1', '0,01, 0,1, 1', ' 1e-2,0.1 1, '])(
  'reads %s',
  (typed) => {
    expect(parseContestants(typed)).toEqual({ values: [0.01, 0.1, 1] });
  },
);

test.each([
  ['1', 'List 2 to 8'],
  ['1 two', '“two”'],
  ['1 -2', 'negative'],
  ['0,01,0,1', 'could be decimal commas'],
])('explains "%s"', (typed, words) => expect(parseContestants(typed).problem).toContain(words));
