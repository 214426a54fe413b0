// Fits a setting as its lab would, and scores it on the round's hidden test set.
import { range } from 'd3-array';
import type { Setting } from '#contract/challenge/levels.ts';
import type { Round } from '#contract/challenge/plays.ts';
import { subjectOf, withSetting } from '#contract/challenge/setting.ts';
import { penaltyOf } from '#contract/dial.ts';
import { addCombination } from '../../engine/linear/kernels.ts';
import { isClassifier } from '../../engine/losses/losses.ts';
import type { Fit, LambdaRange } from '../../engine/model.ts';
import { remember } from '../../engine/remember.ts';
import { meanError } from '../../engine/scoring.ts';
import { finish, type Task } from '../../engine/task.ts';
import { termColumns } from '../../engine/terms.ts';
import { dialRange } from '../study/path.ts';
import { freshStudy, type Study } from '../study/study.ts';
import { drawRound, type Hidden } from './draw.ts';
import { highestDegreeOf, type Tried } from './search.ts';

/** One model, at any λ. */
export interface Trial {
  /** That of the lab's slider. */
  lambdaRange: LambdaRange;
  canBeZero: boolean;
  at(lambda: number): Task<Tried>;
}

export interface Referee extends Pick<Hidden, 'truth'> {
  /** The truth's own error. */
  noise: number;
  studyOf(model: Setting): Task<Study>;
  trialOf(model: Setting): Task<Trial>;
}

export function* refereeOf(round: Round): Task<Referee> {
  const { experiment, hidden } = drawRound(round);
  const { test, signal, truth } = yield* hidden();
  const loss = experiment.lab === 'boundary' ? experiment.boundary.loss : 'squared';
  // The terms of a lower degree come first, so one set serves every fit.
  const terms =
    experiment.lab === 'table'
      ? test.columns
      : yield* termColumns(test.columns, highestDegreeOf(round.level));
  const scores = new Float64Array(test.target.length);

  function errorOf({ intercepts, weights }: Fit): number {
    const used = range(weights.length).filter((term) => weights[term] !== 0);
    finish(
      addCombination(
        scores.fill(intercepts[0]),
        terms,
        used,
        used.map((term) => weights[term]),
      ),
    );
    return meanError(scores, test.target, loss, 'loss');
  }

  const studies = remember(2, freshStudy);
  const studyOf = (model: Setting): Task<Study> => studies(subjectOf(withSetting(experiment, model)));

  return {
    truth,
    noise: meanError(signal, test.target, loss, 'loss'),
    studyOf,
    *trialOf({ degree, standardise, dial }) {
      const study = yield* studyOf({ degree, standardise, dial });
      const { l1Ratio } = penaltyOf(dial);
      return {
        lambdaRange: yield* dialRange(study, l1Ratio),
        canBeZero: !isClassifier(loss),
        *at(lambda) {
          const error = errorOf(yield* study.fitter.fit({ lambda, l1Ratio }));
          yield;
          return { setting: { degree, standardise, dial: { ...dial, lambda } }, error };
        },
      };
    },
  };
}
