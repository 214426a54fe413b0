import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { readWork, writeSavedFile } from '../saved/format.ts';
import { OPENING_WORK } from '../saved/work.ts';
import { LEVELS } from './levels.ts';
import { bestPlay, MOST_PLAYS, withPlay } from './plays.ts';

const play = (seed, score, changes) => ({
  level: 'twins',
  seed,
  setting: LEVELS.twins.start,
  score,
  isShared: false,
  ...changes,
});

test('a round keeps its first commit', () => {
  const plays = [play(1, 40), play(1, 99), play(1, 50, { level: 'units' }), play(2, 60)].reduce(withPlay, []);
  expect(plays.map(({ score }) => score)).toEqual([40, 50, 60]);
  expect(bestPlay(plays, 'twins').score).toBe(60);
});

test('a full list keeps each best score and the class’s rounds, and can still be saved', async () => {
  const early = [play(0, 90), play(1, 10, { isShared: true }), play(2, 5, { level: 'units' })];
  const later = range(3, MOST_PLAYS + 50).map((seed) => play(seed, 50));
  const plays = [...early, ...later].reduce(withPlay, []);
  expect(plays).toEqual([...early, ...later.slice(50)]);
  const file = writeSavedFile({ work: { ...OPENING_WORK, plays }, tables: new Map() });
  expect((await readWork(file)).plays).toEqual(plays);
});
