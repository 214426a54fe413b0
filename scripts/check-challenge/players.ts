// Ways to play a round without seeing its truth, and one that tries settings at random.
import { cross, least, range } from 'd3-array';
import { LARGEST_HAND_WEIGHT, LEVELS, type Setting } from '#contract/challenge/levels.ts';
import type { Round } from '#contract/challenge/plays.ts';
import { subjectOf, withSetting } from '#contract/challenge/setting.ts';
import { PENALTY_KINDS, penaltyOf, roundLambda } from '#contract/dial.ts';
import type { Random } from '../../src-main/engine/samples/random.ts';
import { finish } from '../../src-main/engine/task.ts';
import { highestDegreeOf } from '../../src-main/work/challenge/search.ts';
import { outcomeOf } from '../../src-main/work/challenge/verdict.ts';
import { handlers } from '../../src-main/work/serve.ts';

export const withLambda = (setting: Setting, lambda: number): Setting => ({
  ...setting,
  dial: { ...setting.dial, lambda },
});

/** Takes the winner of the Choose λ panel, for ridge and the lasso at a few degrees. */
export function byHeldOutError(round: Round, method: 'validation' | 'cross-validation'): Setting {
  const { free, start } = LEVELS[round.level];
  const { experiment } = finish(handlers.challengeStart(round));
  const degrees = free.includes('degree') ? [2, 3, 4, 5, 6, 8] : [start.degree];
  const kinds = free.includes('penalty') ? (['l2', 'l1'] as const) : [start.dial.kind];
  const winners = cross(degrees, kinds).map(([degree, kind]) => {
    const standardise = free.includes('standardise') || start.standardise;
    const model = { degree, standardise, dial: { ...start.dial, kind } };
    const shape = {
      subject: subjectOf(withSetting(experiment, model)),
      l1Ratio: penaltyOf(model.dial).l1Ratio,
    };
    const choice = { method, folds: 5, measure: 'loss' as const, contestants: [] };
    const { winner } = finish(
      handlers.selection({ ...shape, range: finish(handlers.extent(shape)).range, choice }),
    );
    return { setting: withLambda(model, winner.lambda), error: winner.error };
  });
  return (least(winners, ({ error }) => error) ?? winners[0]).setting;
}

/** Moves each slider in turn to where the objective is lowest, so many times over. */
export function byTurns(round: Round, sweeps: number): Setting {
  const { start } = LEVELS[round.level];
  const stops = range(-10 * LARGEST_HAND_WEIGHT, 10 * LARGEST_HAND_WEIGHT + 1).map((tenths) => tenths / 10);
  let weights = start.weights ?? [];
  for (const turn of range(sweeps * weights.length)) {
    const moves = stops.map((stop) => weights.with(turn % weights.length, stop));
    weights =
      least(moves, (moved) => finish(outcomeOf(round, { ...start, weights: moved })).error) ?? weights;
  }
  return { ...start, weights };
}

/** Any setting that the level allows: half of them near the best, where the search's steps could miss something. */
export function atRandom({ level }: Round, best: Setting, { uniform, normal }: Random): Setting {
  const { free } = LEVELS[level];
  const isNear = uniform() < 0.5;
  const upTo = (count: number): number => Math.floor(count * uniform());
  const { degree, standardise, dial } = best;
  return {
    degree: free.includes('degree') && !isNear ? 1 + upTo(highestDegreeOf(level)) : degree,
    standardise: free.includes('standardise') && !isNear ? uniform() < 0.5 : standardise,
    dial: {
      kind: free.includes('penalty') ? PENALTY_KINDS[upTo(3)] : dial.kind,
      mix: (1 + upTo(99)) / 100,
      lambda: roundLambda((dial.lambda || 1e-9) * 10 ** ((isNear ? 0.4 : 2) * normal())),
    },
  };
}
