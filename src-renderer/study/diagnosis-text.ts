import type { Diagnosis } from '#contract/calls/study.ts';
import { figure } from '#renderer/ui/format.ts';

export const VERDICT_NAMES: Record<Diagnosis['verdict'], string> = {
  overfitting: 'Overfitting',
  good: 'Good fit',
  underfitting: 'Underfitting',
  unknown: 'Cannot tell',
};

export function reasonFor(diagnosis: Diagnosis, noun: string): string {
  switch (diagnosis.cause) {
    case 'too-few-rows':
      return `It takes at least three validation ${noun}s to judge a fit.`;
    case 'no-pattern':
      return `No λ predicts the validation ${noun}s clearly better than a flat guess.`;
    case 'could-be-luck':
      return `Another λ gets the validation error down to ${figure(diagnosis.betterError)}, but on these few ${noun}s that could be luck.`;
    case 'near-best':
      return `No other λ predicts the validation ${noun}s much better.`;
    case 'needs-more-penalty':
      return `It follows the training ${noun}s too closely: a larger λ gets the validation error down to ${figure(diagnosis.betterError)}.`;
    case 'by-heart':
      return `It has the training ${noun}s by heart, yet misses the others. No λ of this penalty is clearly better.`;
    case 'needs-less-penalty':
      return `It misses the pattern: a smaller λ gets the validation error down to ${figure(diagnosis.betterError)}.`;
    case 'too-stiff':
      return `It is too stiff at any λ: a higher degree gets the validation error down to ${figure(diagnosis.betterError)}.`;
  }
}
