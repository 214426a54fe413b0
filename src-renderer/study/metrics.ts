import type { Scores } from '#contract/calls/table.ts';
import type { Measure } from '#contract/choice.ts';
import { say, t, withPercentSign } from '#contract/text.ts';
import { figure } from '#renderer/ui/format.ts';

/** By glossary term: each statistic, if these scores have it. */
const STATISTICS = {
  mae: (scores) => scores.kind === 'regression' && scores.mae,
  mse: (scores) => scores.kind === 'regression' && scores.loss,
  'r-squared': (scores) => scores.kind === 'regression' && scores.rSquared,
  accuracy: (scores) => scores.kind === 'classifier' && scores.accuracy,
  'log-loss': (scores) => scores.kind === 'classifier' && scores.logLoss,
} satisfies Record<string, (scores: Scores) => Scores['loss'] | false>;

export type Metric = keyof typeof STATISTICS;

/** With the reason, where the figure is undefined. */
export function scoreText(metric: Metric, scores: Scores | undefined): { text: string; why?: string } {
  const statistic = scores ? STATISTICS[metric](scores) : false;
  if (statistic === false) return { text: '–' };
  if (typeof statistic !== 'number') return { text: t('number.undefined'), why: say(statistic.whyUndefined) };
  return { text: metric === 'accuracy' ? withPercentSign(figure(100 * statistic)) : figure(statistic) };
}

export function metricsOf(isClassifier: boolean): Metric[] {
  return isClassifier ? ['accuracy', 'log-loss'] : ['mae', 'mse', 'r-squared'];
}

/** The one score to write on a set. */
export function mainMetric(isClassifier: boolean, measure: Measure): Metric {
  return isClassifier ? 'accuracy' : measure === 'absolute' ? 'mae' : 'mse';
}
