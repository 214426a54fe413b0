// The measures as the editor lists them.
import type { LabName } from '#contract/experiment.ts';
import {
  CURES_METRICS,
  DESCENT_METRICS,
  METRICS,
  METRICS_OF_LAB,
  PRIOR_METRICS,
  SUBSET_METRICS,
  type MetricName,
} from '#contract/lessons/metrics.ts';
import type { WrittenNumber } from '#contract/lessons/schema.ts';
import { t } from '#contract/text.ts';

const namesOf = (metrics: object): MetricName[] => Object.keys(metrics) as MetricName[];

export const GROUPS = {
  errors: [
    'validationError',
    'trainingError',
    'testError',
    'errorOverBest',
    'accuracy',
    'trainingAccuracy',
    'mistakes',
    'trainingMistakes',
  ],
  weights: [
    'zeros',
    'nonZeros',
    'weightCount',
    'weightSum',
    'largestWeight',
    'intercept',
    'size',
    'price',
    'objective',
    'lambda',
    'C',
    'budget',
    'degree',
    'degreesOfFreedom',
    'boundaryLength',
    'supportVectors',
    'errorPlusSize',
  ],
  choosing: [
    'bestError',
    'bestLambda',
    'winningError',
    'winningLambda',
    'scoreOverWinner',
    'winnerAtEdge',
    'folds',
    'testsOpened',
    'testsSpoilt',
  ],
  training: namesOf({ ...DESCENT_METRICS, ...CURES_METRICS }),
  data: [
    'trainingRows',
    'meanTarget',
    'seed',
    'pointsMoved',
    'movedPoint',
    'pointShift',
    'curveShift',
    'pointsRelabelled',
    'relabelledPoint',
    'planeChanged',
  ],
  theory: [
    'biasSquared',
    'variance',
    'noiseVariance',
    'expectedError',
    'expectedOverBest',
    ...namesOf(PRIOR_METRICS),
  ],
  subsets: namesOf(SUBSET_METRICS),
} satisfies Record<string, MetricName[]>;

export type GroupName = keyof typeof GROUPS;

export const measuresOf = (lab: LabName, group: GroupName): MetricName[] =>
  GROUPS[group].filter(
    (name) => name in METRICS_OF_LAB[lab] && !(lab === 'geometry' && name === 'validationError'),
  );

/** What `of` can name. */
export const OF_WEIGHTS: MetricName[] = [
  'weightSum',
  'zeros',
  'nonZeros',
  'picked',
  'descentWeight',
  'crossings',
];
const METHODS = ['l2', 'l1', 'elastic', 'best', 'forward', 'unpenalised'] as const;
const CURES = ['none', 'l2', 'l1', 'dropout', 'patience', 'jitter', 'extraPoints'] as const;

/** The methods or cures that a measure can be taken of, by name. Undefined for any other measure. */
export function subjectsOf(measure: MetricName): Record<string, string> | undefined {
  if (measure === 'freshError') return Object.fromEntries(CURES.map((cure) => [cure, t(`cure.${cure}`)]));
  if (measure !== 'tunedError') return undefined;
  return Object.fromEntries(METHODS.map((name) => [name, t(`methods.name.${name}`, { isClassifier: true })]));
}

/** As it is first offered. */
export function plainNumber(measure: MetricName): WrittenNumber {
  if (measure === 'descentWeight' || measure === 'crossings') return { measure, of: ['w1'] };
  const subjects = subjectsOf(measure);
  return subjects ? { measure, of: Object.keys(subjects).slice(0, 1) } : { measure };
}

export function describe({ measure: name, at }: WrittenNumber): string {
  // A file may name a number that it does not define.
  const measure = name in METRICS ? t(`metric.${name}`) : name;
  if (!at) return measure;
  return t(at === 'start' ? 'editor.measure.atStart' : 'editor.measure.changed', { measure });
}
