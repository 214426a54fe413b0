// What the labs that fit rows share: the choice of λ, and the test.
import { cross, leastIndex, mean } from 'd3-array';
import { classNamesOf } from '#contract/boundary.ts';
import type { Request } from '#contract/calls.ts';
import type { CurveSubject } from '#contract/calls/curve.ts';
import type { FitSummary, Selection, Subject, Winner } from '#contract/calls/study.ts';
import { foldCount, type Choice } from '#contract/choice.ts';
import { penaltyOf, type Dial } from '#contract/dial.ts';
import type { Experiment } from '#contract/experiment.ts';
import type { POLYNOMIAL_METRICS, STUDY_METRICS } from '#contract/lessons/metrics.ts';
import { remember } from '../../engine/remember.ts';
import { pickWinner } from '../../engine/study/winner.ts';
import { ready, type Task } from '../../engine/task.ts';
import { termNames } from '../../engine/terms.ts';
import { crossValidatedError } from '../study/folds.ts';
import { studyHandlers } from '../study/handlers.ts';
import { byValidation, fitsOf } from '../study/path.ts';
import { studyOf, summarise } from '../study/study.ts';
import { tableOutline } from '../table/outline.ts';
import { boundarySubjectOf } from './boundary-metrics.ts';
import { metricOn, validated, type MetricsOf } from './metric.ts';
import { tableSubjectOf } from './table-metrics.ts';

export function curveSubjectOf({ seed, curve }: Experiment): CurveSubject {
  const { source, edited, degree, standardise } = curve;
  return { lab: 'curve', seed, source, edited, degree, standardise };
}

export function settingOf(experiment: Experiment): { subject: Subject; dial: Dial; choice: Choice } {
  if (experiment.lab === 'boundary')
    return { ...experiment.boundary, subject: boundarySubjectOf(experiment) };
  return experiment.lab === 'table'
    ? { ...experiment.table, subject: tableSubjectOf(experiment) }
    : { ...experiment.curve, subject: curveSubjectOf(experiment) };
}

export function* weightNamesOf({ lab, seed, curve, boundary, table }: Experiment): Task<readonly string[]> {
  if (lab === 'boundary') {
    const [terms, classes] = [termNames(['a', 'b'], boundary.degree), classNamesOf(boundary.source)];
    return classes.length === 2 ? terms : cross(classes, terms, (name, term) => `${name} ${term}`);
  }
  if (lab !== 'table') return termNames(['x'], curve.degree);
  return (yield* tableOutline({ seed, source: table.source })).features.map(({ id }) => id);
}

export function* summaryOf(experiment: Experiment): Task<FitSummary> {
  const { subject, dial } = settingOf(experiment);
  const study = yield* studyOf(subject);
  return summarise(study, yield* study.fitter.fit(penaltyOf(dial)));
}

/** What the Choose λ panel shows, or would show with these changes. */
function* selectionOf(experiment: Experiment, changes: Partial<Choice> = {}): Task<Selection> {
  const { subject, dial, choice } = settingOf(experiment);
  return yield* selectionFor({
    subject,
    l1Ratio: penaltyOf(dial).l1Ratio,
    choice: { ...choice, ...changes },
  });
}

/** One step may check and quote several numbers of the same chart. */
const selectionFor = remember(
  2,
  function* ({ choice, ...shape }: Omit<Request<'selection'>, 'range'>): Task<Selection> {
    const { range } = yield* studyHandlers.extent(shape);
    return yield* studyHandlers.selection({ ...shape, range, choice });
  },
);

export function* winnerOf(experiment: Experiment, changes?: Partial<Choice>): Task<Winner> {
  const { subject, dial, choice } = settingOf(experiment);
  const { method, measure } = { ...choice, ...changes };
  const isPlain = subject.lab === 'boundary' && method === 'validation' && measure === 'loss';
  const winner = isPlain && (yield* classifierWinner({ subject, l1Ratio: penaltyOf(dial).l1Ratio }));
  return winner || (yield* selectionOf(experiment, changes)).winner;
}

/** A validation loss this many times the null model's comes of a classifier that is sure, and wrong. */
const HOPELESS = 4;

/**
 * The panel's winner on the validation set, if there is one. It leaves out the weakest penalties once the loss is
 * hopeless: they only make the fit surer, and they take most of the time in which a class is marked.
 */
const classifierWinner = remember(1, function* ({ subject, l1Ratio }: Request<'extent'>): Task<
  Winner | undefined
> {
  const { range } = yield* studyHandlers.extent({ subject, l1Ratio });
  const fits = yield* fitsOf({ subject, l1Ratio, range });
  if (fits.study.validation.target.length === 0) return undefined;
  const errorAt = byValidation('loss')(fits);
  const errors: number[] = [];
  while (errors.length < fits.lambdas.length && !(errors[errors.length - 1] > HOPELESS * errors[0]))
    errors.push((yield* errorAt(errors.length)).error);
  return pickWinner(fits.lambdas.slice(0, errors.length).reverse(), Float64Array.from(errors).reverse());
});

export function* testErrorOf(experiment: Experiment): Task<number> {
  const { subject, dial, choice } = settingOf(experiment);
  return (yield* studyHandlers.testError({ subject, penalty: penaltyOf(dial), measure: choice.measure }))
    .error;
}

/** As on screen, cross-validation stands in for the validation set of a table that has none. */
export function* isCrossValidated(experiment: Experiment): Task<boolean> {
  return (
    experiment.lab === 'table' &&
    (yield* studyOf(settingOf(experiment).subject)).validation.target.length === 0
  );
}

export function* heldOutErrorOf(experiment: Experiment): Task<number | null> {
  const { subject, dial, choice } = settingOf(experiment);
  return (yield* isCrossValidated(experiment))
    ? yield* crossValidatedError({ subject, penalty: penaltyOf(dial), folds: choice.folds })
    : (yield* summaryOf(experiment)).validationError;
}

function* bestOf(experiment: Experiment): Task<Winner> {
  const method = (yield* isCrossValidated(experiment)) ? 'cross-validation' : 'validation';
  return yield* winnerOf(experiment, { method, measure: 'loss' });
}

const ofStudy = metricOn((experiment) => studyOf(settingOf(experiment).subject));
const ofBest = metricOn(bestOf);
const ofWinner = metricOn(winnerOf);

export const studyMetrics: MetricsOf<typeof STUDY_METRICS & typeof POLYNOMIAL_METRICS> = {
  degree: ({ lab, curve, boundary }) => ready((lab === 'boundary' ? boundary : curve).degree),
  trainingRows: ofStudy(({ training }) => training.target.length),
  meanTarget: ofStudy(({ training }) => mean(training.target) ?? 0),
  intercept: metricOn(summaryOf)(({ intercepts }) => intercepts[0]),
  bestError: ofBest(({ error }) => error),
  bestLambda: ofBest(({ lambda }) => lambda),
  *errorOverBest(experiment) {
    return validated(yield* heldOutErrorOf(experiment)) / (yield* bestOf(experiment)).error;
  },
  winningLambda: ofWinner(({ lambda }) => lambda),
  winningError: ofWinner(({ error }) => error),
  *scoreOverWinner(experiment) {
    const { lambdas, heldOutErrors, winner } = yield* selectionOf(experiment);
    const { lambda } = settingOf(experiment).dial;
    const nearest = leastIndex(lambdas, (tried) =>
      tried === lambda ? 0 : Math.abs(Math.log(tried / lambda)),
    );
    return heldOutErrors[nearest ?? 0] / winner.error;
  },
  winnerAtEdge: ofWinner(({ edge }) => edge !== null),
  *folds(experiment) {
    const { subject, choice } = settingOf(experiment);
    return foldCount(choice.folds, (yield* studyOf(subject)).training.target.length);
  },
  degreesOfFreedom(experiment) {
    const { subject, dial } = settingOf(experiment);
    return studyHandlers.complexity({ subject, penalty: penaltyOf(dial), axis: 'freedom' });
  },
  testError: testErrorOf,
  testsOpened: ({ openedTests }) => ready(openedTests.length),
  testsSpoilt: ({ openedTests }) => ready(openedTests.filter(({ isTunedSince }) => isTunedSince).length),
};
