// A commit's score, and what would have done better.
import type { Request } from '#contract/calls.ts';
import type { Change, Outcome, Verdict } from '#contract/calls/challenge.ts';
import { LEVELS, type Setting } from '#contract/challenge/levels.ts';
import type { Round } from '#contract/challenge/plays.ts';
import { isAllowed } from '#contract/challenge/setting.ts';
import { penaltyOf } from '#contract/dial.ts';
import type { Fit } from '../../engine/model.ts';
import { handFit } from '../../engine/polynomial/by-hand.ts';
import { Refusal } from '../../engine/refusal.ts';
import { remember } from '../../engine/remember.ts';
import { objectiveOf } from '../../engine/study/objective.ts';
import type { Task } from '../../engine/task.ts';
import { message } from '../../messages/message.ts';
import { refereeOf, type Referee } from './referee.ts';
import { bestLambda, highestDegreeOf, lowest, searchModels, type Tried } from './search.ts';

/** A change is enough if it gains this share of the points that were missed. */
const ENOUGH = 2 / 3;

interface Judging {
  referee: Referee;
  /** Each model at its best λ. */
  models: Tried[];
  best: Tried;
}

const totalOf = ({ trainingLoss, weights, penalty }: Fit): number =>
  objectiveOf(trainingLoss, weights, penalty).total;

export const judgingOf = ({ level, seed }: Round): Task<Judging> => rememberedJudging({ level, seed });

const rememberedJudging = remember(1, function* (round: Round): Task<Judging> {
  const referee = yield* refereeOf(round);
  const { start } = LEVELS[round.level];
  if (!start.weights) {
    const models = yield* searchModels(referee, round.level);
    return { referee, models, best: lowest(models) };
  }
  const fit = yield* (yield* referee.studyOf(start)).fitter.fit(penaltyOf(start.dial));
  return {
    referee,
    models: [],
    best: { setting: { ...start, weights: [...fit.weights] }, error: totalOf(fit) },
  };
});

/** The search has a finite step. A setting that beats it is the best, so no score passes 100. */
const scored = (tried: Tried, best: Tried): Outcome => ({
  ...tried,
  score: Math.round(100 * Math.min(1, best.error / tried.error)),
});

export function* outcomeOf(round: Round, setting: Setting): Task<Outcome> {
  if (!isAllowed(round.level, setting) || setting.degree > highestDegreeOf(round.level))
    throw new Refusal(message('challenge.notAllowed'));
  const { referee, best } = yield* judgingOf(round);
  if (!setting.weights) return scored(yield* (yield* referee.trialOf(setting)).at(setting.dial.lambda), best);
  const { training } = yield* referee.studyOf(setting);
  return scored(
    { setting, error: totalOf(handFit(training, setting.weights, penaltyOf(setting.dial))) },
    best,
  );
}

/** Besides λ. */
function changesBetween(from: Setting, to: Setting): Change[] {
  const differs = {
    degree: from.degree !== to.degree,
    penalty: penaltyOf(from.dial).l1Ratio !== penaltyOf(to.dial).l1Ratio,
    standardise: from.standardise !== to.standardise,
  };
  return (['degree', 'penalty', 'standardise'] as const).filter((change) => differs[change]);
}

/** Another λ if that is enough, or else one change with its own λ, or else the best setting. */
function remedyFor(own: Outcome, tried: Tried[], best: Tried): Verdict['remedy'] {
  const changesTo = ({ setting }: Tried): Change[] => changesBetween(own.setting, setting);
  const enough = tried
    .map((other) => scored(other, best))
    .filter(({ score }) => score - own.score >= ENOUGH * (100 - own.score));
  const [remedy] = [0, 1].flatMap(
    (count) => lowest(enough.filter((other) => changesTo(other).length === count)) ?? [],
  );
  return remedy
    ? { ...remedy, change: changesTo(remedy)[0] ?? 'lambda' }
    : { ...scored(best, best), change: 'several' };
}

export function* verdictOn({ round, setting }: Request<'challengeVerdict'>): Task<Verdict> {
  const own = yield* outcomeOf(round, setting);
  const { referee, models, best: found } = yield* judgingOf(round);
  const best = scored(lowest([own, found]), found);
  const verdict = { own, best, truth: referee.truth, noise: setting.weights ? undefined : referee.noise };
  if (own.score === 100) return verdict;
  if (setting.weights) return { ...verdict, remedy: { ...best, change: 'weights' } };
  return { ...verdict, remedy: remedyFor(own, [yield* bestLambda(referee, setting), ...models], best) };
}
