// Plays each level on many seeds, and prints the table in docs/challenge.md.
import { max, median, min, range } from 'd3-array';
import { LEVEL_IDS, LEVELS, type Setting } from '#contract/challenge/levels.ts';
import type { Round } from '#contract/challenge/plays.ts';
import { createRandom } from '../../src-main/engine/samples/random.ts';
import { finish } from '../../src-main/engine/task.ts';
import { handlers } from '../../src-main/work/serve.ts';
import { atRandom, byHeldOutError, byTurns, withLambda } from './players.ts';

const [rounds = '40', ...wanted] = process.argv.slice(2);
const RANDOM_SETTINGS = 100;
const HUGE_LAMBDA = 1e12;

function play(round: Round): Record<string, number | undefined> {
  const { start, sizes } = LEVELS[round.level];
  const before = process.cpuUsage();
  const { own, best } = finish(handlers.challengeVerdict({ round, setting: start }));
  const { user, system } = process.cpuUsage(before);
  const outcomesOf = (settings: Setting[]): ({ score: number; error: number } | null)[] =>
    finish(handlers.challengeOutcomes({ round, settings }));
  const scoreOf = (setting: Setting): number | undefined => outcomesOf([setting])[0]?.score;
  const shared = { untouched: own.score, ms: (user + system) / 1000 };
  if (start.weights)
    return { ...shared, 'one sweep': scoreOf(byTurns(round, 1)), 'four sweeps': scoreOf(byTurns(round, 4)) };
  const random = createRandom(round.seed, 'settings');
  const tried = outcomesOf(range(RANDOM_SETTINGS).map(() => atRandom(round, best.setting, random)));
  return {
    ...shared,
    'λ = 0': scoreOf(withLambda(start, 0)),
    'huge λ': scoreOf(withLambda(start, HUGE_LAMBDA)),
    validation: sizes.validation > 0 ? scoreOf(byHeldOutError(round, 'validation')) : undefined,
    'cross-validation': scoreOf(byHeldOutError(round, 'cross-validation')),
    missed: Math.max(0, 100 * (1 - (min(tried, (outcome) => outcome?.error) ?? Infinity) / best.error)),
  };
}

const table = LEVEL_IDS.filter((level) => wanted.length === 0 || wanted.includes(level)).map((level) => {
  const games = range(Number(rounds)).map((seed) => play({ level, seed }));
  const summaries = Object.keys(games[0]).map((name) => {
    const values = games.map((game) => game[name]);
    const [middle, most] = [median(values), max(values as number[])];
    const text = name === 'missed' ? most?.toFixed(2) : middle?.toFixed();
    return [name, name === 'ms' ? `${text} to ${most?.toFixed()}` : text];
  });
  return [level, Object.fromEntries(summaries)];
});
console.log(
  'Median scores; CPU ms to score (median to most); the most per cent by which a random setting beat the search.',
);
console.table(Object.fromEntries(table));
