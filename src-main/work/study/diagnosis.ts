import { min } from 'd3-array';
import type { Request } from '#contract/calls.ts';
import type { Diagnosis, Subject } from '#contract/calls/study.ts';
import { createFitter } from '../../engine/fitter.ts';
import { lambdaGrid } from '../../engine/lambda-grid.ts';
import { scorePath } from '../../engine/scoring.ts';
import { diagnose } from '../../engine/study/diagnosis.ts';
import type { Task } from '../../engine/task.ts';
import { remember } from '../remember.ts';
import { dialRange, pathOf, validationErrorsOf } from './path.ts';
import { studyOf, summarise } from './study.ts';

const FLEXIBLE_LAMBDAS = 30;

const flexibleErrorOf = remember(1, function* (subject: Subject): Task<number | undefined> {
  const { flexibleModel, training, validation } = yield* studyOf(subject);
  if (!flexibleModel) return undefined;
  const fitter = yield* createFitter(training, flexibleModel);
  const fits = yield* fitter.path(lambdaGrid(yield* fitter.lambdaRange(0), FLEXIBLE_LAMBDAS), 0);
  return min(yield* scorePath(fits, validation, flexibleModel.loss, 'loss'));
});

export function* diagnosis({ subject, penalty }: Request<'diagnosis'>): Task<Diagnosis> {
  const study = yield* studyOf(subject);
  const { trainingError, validationError } = summarise(study, yield* study.fitter.fit(penalty));
  if (validationError === null) return { verdict: 'unknown', cause: 'too-few-rows' };
  const { lambda, l1Ratio } = penalty;
  const path = { subject, l1Ratio, range: yield* dialRange(study.fitter, l1Ratio) };
  return diagnose({
    lambda,
    trainingError,
    validationError,
    validationRows: study.validation.target.length,
    pathLambdas: (yield* pathOf(path)).lambdas,
    pathValidationErrors: yield* validationErrorsOf({ path, measure: 'loss' }),
    flexibleError: yield* flexibleErrorOf(subject),
  });
}
