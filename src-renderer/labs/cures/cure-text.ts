import type { CureName } from '#contract/calls/cures.ts';
import { countOf, percent, shortFigure } from '#renderer/ui/format.ts';

const lambda = (strength: number): string => `λ ${shortFigure(strength)}`;

/** Each cure's name, and how its strength reads. */
export const CURES: Record<CureName, { name: string; strength: (value: number) => string }> = {
  none: { name: 'No cure', strength: () => '' },
  l2: { name: 'L2 weight decay', strength: lambda },
  l1: { name: 'L1 penalty', strength: lambda },
  dropout: { name: 'Dropout', strength: percent },
  patience: { name: 'Early stopping', strength: (steps) => countOf(steps, 'step') },
  jitter: { name: 'Jittered copies', strength: percent },
  extraPoints: { name: 'More data', strength: (count) => `+${count}` },
};

export const stepText = (step: number): string => step.toLocaleString('en-GB');
