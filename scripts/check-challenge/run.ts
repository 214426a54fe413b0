// Plays each level on many seeds, and prints the table in docs/challenge.md.
import { max, mean, median, min, range } from 'd3-array';
import { LEVEL_IDS, LEVELS, type Setting } from '#contract/challenge/levels.ts';
import type { Round } from '#contract/challenge/plays.ts';
import { starsFor } from '#renderer/challenge/stars.ts';
import { createRandom } from '../../src-main/engine/samples/random.ts';
import { finish } from '../../src-main/engine/task.ts';
import { handlers } from '../../src-main/work/serve.ts';
import { atRandom, byHeldOutError, byTurns, withLambda } from './players.ts';

const [rounds = '30', ...wanted] = process.argv.slice(2);
const RANDOM_SETTINGS = 60;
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

function summary(name: string, values: number[]): string {
  if (values.length === 0) return '';
  if (name === 'missed') return `${max(values)?.toFixed(2)}%`;
  const middle = median(values)?.toFixed();
  if (name === 'ms') return `${middle} (${max(values)?.toFixed()})`;
  return `${middle} (${(100 * (mean(values, (score) => Number(starsFor(score) > 0)) ?? 0)).toFixed()}%)`;
}

const table = LEVEL_IDS.filter((level) => wanted.length === 0 || wanted.includes(level)).map((level) => {
  const games = range(Number(rounds)).map((seed) => play({ level, seed }));
  const valuesOf = (name: string): number[] => games.flatMap((game) => game[name] ?? []);
  return [
    level,
    Object.fromEntries(Object.keys(games[0]).map((name) => [name, summary(name, valuesOf(name))])),
  ];
});
console.log('Median scores (and the share of rounds that earn a star); median (and most) CPU ms to score;');
console.log('and the most by which a random setting beat the search.');
console.table(Object.fromEntries(table));
