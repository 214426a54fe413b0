import { expect, test } from 'vitest';
import { LEVELS } from '#contract/challenge/levels.ts';
import { writeSavedFile } from '#contract/saved/format.ts';
import { OPENING_WORK } from '#contract/saved/work.ts';
import { roundCode } from '#contract/setup-code/round.ts';
import { classRows, readClass } from '#renderer/lessons/teacher/class-work.ts';
import { finish } from '../../src-main/engine/task.ts';
import { handlers } from '../../src-main/work/serve.ts';

const ROUND = { level: 'strength', seed: 11 };
const { start } = LEVELS.strength;
const at = (lambda) => ({ ...start, dial: { ...start.dial, lambda } });
const verdictOn = (setting) => finish(handlers.challengeVerdict({ round: ROUND, setting }));
const play = (setting, changes) => ({ ...ROUND, setting, score: 0, isShared: true, ...changes });

const handIn = (learner, ...plays) =>
  new File([writeSavedFile({ work: { ...OPENING_WORK, learner, plays }, tables: new Map() })], learner);
const read = (...files) => readClass(files, async (request) => finish(handlers.challengeOutcomes(request)));

test('a shared round is ranked by its settings, whatever scores the files claim', async () => {
  const { own, best } = verdictOn(at(100));
  const classWork = await read(
    handIn('Ann', play(at(100), { score: 100 })),
    handIn('Ben', play(best.setting), play(at(1), { seed: 12, isShared: false })),
    handIn('Cy', play({ ...best.setting, degree: 5 }, { score: 100 })),
    handIn('Di'),
    handIn('Eve', play(best.setting, { isShared: false })),
  );
  const name = `Challenge ${roundCode(ROUND)}: 2. Choose λ`;
  expect(own.score).toBeLessThan(50);
  expect(classRows(classWork).map((row) => row.slice(1, -1))).toEqual([
    ['File', `${name}: score, of 100`, `${name}: rank`],
    ['Ann', own.score, 3],
    ['Ben', 100, 1],
    ['Cy', 'Not a possible commit', ''],
    ['Di', '', ''],
    ['Eve', 100, 1],
  ]);
  const order = classWork.rounds[0].standings.map(({ learner }) => learner.name);
  expect(order).toEqual(['Ben', 'Eve', 'Ann', 'Cy', 'Di']);
});

test('a learner’s files are joined, unless they hold two commits to one round', async () => {
  const other = play(at(1), { seed: 12 });
  const joined = await read(handIn('Ann', play(at(1))), handIn('ann', play(at(1)), other));
  expect(joined.learners).toMatchObject([{ plays: [ROUND, other], problems: [] }]);
  const twice = await read(handIn('Ann', play(at(1))), handIn('ann', play(at(1e-6))));
  expect(twice.learners.map(({ problems }) => problems.length)).toEqual([1, 1]);
});
