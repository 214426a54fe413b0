import { least } from 'd3-array';
import type { Comparison, CureOutcome, Outcome } from '#contract/calls/cures.ts';
import { t } from '#contract/text.ts';
import type { TableData } from '#renderer/charts/chart-data.ts';
import { figure, figureList } from '#renderer/ui/format.ts';
import { STRENGTH_TEXT } from './cure-text.ts';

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
    name: t(`cure.${cure}`),
    strengthText: STRENGTH_TEXT[cure](outcome.strength),
    triedText: figureList(tried.map(STRENGTH_TEXT[cure])),
    effect: cure === 'none' ? undefined : effect,
  }));
  const polynomial = {
    ...ridge,
    name: t('compare.polynomial'),
    strengthText: STRENGTH_TEXT.l2(ridge.strength),
    triedText: t('compare.polynomial.tried'),
    errors: [ridge.validationError],
  };
  return [...network, polynomial];
}

/** What happened, the failures included. */
export function findings({ cures }: Comparison, rows: Row[]): string {
  const unhelpful = rows.filter(({ effect }) => effect && effect !== 'helped');
  const testBest = least(
    rows.filter(({ freshError }) => freshError !== null),
    (row) => row.freshError,
  );
  const best = testBest ?? least(rows, (row) => row.validationError) ?? rows[0];
  const sentences = [
    cures.some(({ diverged }) => diverged > 0) && t('compare.found.diverged'),
    unhelpful.length === 0
      ? t('compare.found.all')
      : unhelpful.length === cures.length - 1
        ? t('compare.found.none')
        : t('compare.found.some', { cures: unhelpful.map(({ name }) => name) }),
    t(testBest ? 'compare.found.bestOnTest' : 'compare.found.bestOnValidation', { cure: best.name }),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function method({ cures, ridge, steps, freshPoints }: Comparison, degree: number): string[] {
  const hasTest = ridge.freshError !== null;
  return [
    t('compare.method.runs', { seeds: cures[0].errors.length, steps, degree }),
    t('compare.method.tuning'),
    hasTest ? t('compare.method.test', { count: freshPoints }) : t('compare.method.noTest'),
    t(hasTest ? 'compare.method.effectOnTest' : 'compare.method.effectOnValidation'),
    t('compare.method.oneSample'),
  ];
}

export function comparisonTable(rows: Row[]): TableData {
  return {
    headings: [
      t('compare.cure'),
      t('compare.strength'),
      t('compare.tried'),
      t('readout.validation'),
      t('compare.seeds'),
      t('compare.testError'),
      t('test.standardError.name'),
      t('compare.effect'),
    ],
    rows: rows.map((row) => [
      row.name,
      row.strengthText,
      row.triedText,
      row.validationError,
      figureList(row.errors.map(figure)),
      row.freshError ?? t('number.undefined'),
      row.freshStandardError ?? t('number.undefined'),
      row.effect ? t(`compare.effect.${row.effect}`) : '',
    ]),
  };
}
