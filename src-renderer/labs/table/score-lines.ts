import type { Scores } from '#contract/calls/table.ts';
import type { Measure } from '#contract/choice.ts';
import { figure } from '#renderer/ui/format.ts';

type Statistic = Scores['loss'];

export interface ScoreLine {
  name: string;
  explanation: string;
  /** With the reason, where the figure is undefined. */
  of(scores: Scores | undefined): { text: string; why?: string };
}

function line(
  name: string,
  explanation: string,
  statisticOf: (scores: Scores) => Statistic | false,
  format = figure,
): ScoreLine {
  return {
    name,
    explanation,
    of(scores) {
      const statistic = scores ? statisticOf(scores) : false;
      if (statistic === false) return { text: '–' };
      return typeof statistic === 'number'
        ? { text: format(statistic) }
        : { text: 'undefined', why: statistic.whyUndefined };
    },
  };
}

const AVERAGE_MISS = line(
  'Average miss',
  'The mean size of a miss, in the units of what is predicted',
  (scores) => scores.kind === 'regression' && scores.averageMiss,
);
const SQUARED_ERROR = line(
  'Squared error',
  'The mean of the squared misses',
  (scores) => scores.kind === 'regression' && scores.loss,
);
const R_SQUARED = line(
  'R²',
  '1 is perfect, 0 is no better than the mean of these rows, and below 0 is worse',
  (scores) => scores.kind === 'regression' && scores.rSquared,
);
const ACCURACY = line(
  'Accuracy',
  'The share of rows put in the right class',
  (scores) => scores.kind === 'classifier' && scores.accuracy,
  (share) => `${figure(100 * share)}%`,
);
const LOG_LOSS = line(
  'Log loss',
  'Lower is better. Unlike accuracy, it punishes a confident mistake',
  (scores) => scores.kind === 'classifier' && scores.logLoss,
);

export function scoreLines(isClassifier: boolean): ScoreLine[] {
  return isClassifier ? [ACCURACY, LOG_LOSS] : [AVERAGE_MISS, SQUARED_ERROR, R_SQUARED];
}

/** The one score to write on a pile. */
export function mainScore(isClassifier: boolean, measure: Measure): ScoreLine {
  return isClassifier ? ACCURACY : measure === 'absolute' ? AVERAGE_MISS : SQUARED_ERROR;
}
