import type { Loss } from '#contract/calls/study.ts';
import type { Measure } from '#contract/choice.ts';

const LOSS_NAMES: Record<Loss, string> = {
  squared: 'Squared error',
  logistic: 'Log loss',
  hinge: 'Squared hinge',
};

export function measureName(measure: Measure, loss: Loss): string {
  return { loss: LOSS_NAMES[loss], absolute: 'Absolute error', misclassified: 'Share wrong' }[measure];
}

/** The ways to score a model with this loss, by name. */
export function measuresFor(loss: Loss): Record<string, string> {
  const measures: Measure[] = ['loss', loss === 'squared' ? 'absolute' : 'misclassified'];
  return Object.fromEntries(measures.map((measure) => [measure, measureName(measure, loss)]));
}
