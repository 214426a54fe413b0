import { least } from 'd3-array';
import type { Comparison, CureOutcome, Outcome } from '#contract/calls/cures.ts';
import type { TableData } from '#renderer/charts/chart-data.ts';
import { countOf, figure } from '#renderer/ui/format.ts';
import { CURES } from './cure-text.ts';

export const EFFECTS: Record<CureOutcome['effect'], string> = {
  helped: 'Helped',
  hurt: 'Hurt',
  mixed: 'Mixed',
  none: 'No effect',
};

export interface Row extends Outcome {
  name: string;
  strengthText: string;
  triedText: string;
  errors: number[];
  effect?: CureOutcome['effect'];
}

export function rowsOf({ cures, ridge }: Comparison): Row[] {
  const network = cures.map(({ cure, effect, tried, ...outcome }) => ({
    ...outcome,
    name: CURES[cure].name,
    strengthText: CURES[cure].strength(outcome.strength),
    triedText: tried.map(CURES[cure].strength).join(', '),
    effect: cure === 'none' ? undefined : effect,
  }));
  const polynomial = {
    ...ridge,
    name: 'Polynomial',
    strengthText: CURES.l2.strength(ridge.strength),
    triedText: 'Ridge, along the whole dial',
    errors: [ridge.validationError],
  };
  return [...network, polynomial];
}

const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

/** What happened, the failures included. */
export function findings({ cures }: Comparison, rows: Row[]): string {
  const unhelpful = rows.filter(({ effect }) => effect && effect !== 'helped');
  const freshBest = least(
    rows.filter(({ freshError }) => freshError !== null),
    (row) => row.freshError,
  );
  const best = freshBest ?? least(rows, (row) => row.validationError) ?? rows[0];
  const sentences = [
    cures.some(({ diverged }) => diverged > 0) &&
      'Some runs blew up: lower the learning rate for a fair test.',
    unhelpful.length === 0
      ? 'Every cure helped, from every seed.'
      : unhelpful.length === cures.length - 1
        ? 'No cure helped from every seed.'
        : `Not a sure help here: ${listed(unhelpful.map(({ name }) => name))}.`,
    `Best on ${freshBest ? 'fresh' : 'the validation'} points: ${best.name}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function method({ cures, ridge, steps, freshPoints }: Comparison, degree: number): string[] {
  return [
    `Each cure trained the same ${cures[0].errors.length} starting networks (seeds) on these points, alone, for ${countOf(steps, 'step')}. The polynomial is the Curve lab's best ridge fit, at degree ${degree}.`,
    'The strengths of L2, L1, dropout and jitter were each the best of four on the validation points. Early stopping picked its step, and the polynomial its λ, on those same points. So their validation errors are flattering. Nothing was picked for the other rows.',
    ridge.freshError === null
      ? 'These points are edited or imported, so there are no fresh ones to check the choices on.'
      : `“Fresh” is the error on ${freshPoints} new points, which played no part in any choice.`,
    `“Helped” and “Hurt” mean that every seed did better, or worse, on the ${ridge.freshError === null ? 'validation' : 'fresh'} points than it did with no cure. “Mixed” means that the seeds disagree.`,
    'This is one sample of points. On another, the order may differ.',
  ];
}

export function comparisonTable(rows: Row[]): TableData {
  return {
    headings: [
      'Cure',
      'Strength',
      'Tried',
      'Validation error',
      'From each seed',
      'Error on fresh points',
      'Effect',
    ],
    rows: rows.map((row) => [
      row.name,
      row.strengthText,
      row.triedText,
      row.validationError,
      row.errors.map(figure).join(', '),
      row.freshError ?? 'undefined',
      row.effect ? EFFECTS[row.effect] : '',
    ]),
  };
}
