import type { Verdict } from '#contract/calls/challenge.ts';
import { LEVEL_IDS, LEVELS, type LevelId, type Setting } from '#contract/challenge/levels.ts';
import type { Dial } from '#contract/dial.ts';
import { t } from '#contract/text.ts';
import { figure, figureList, percent, shortFigure } from '#renderer/ui/format.ts';

export const scoreText = (score: number): string => percent(score / 100);

export const levelTitle = (level: LevelId): string =>
  t('challenge.level', { number: LEVEL_IDS.indexOf(level) + 1, title: t(`challenge.title.${level}`) });

/** What a level's errors are. */
export function errorName(level: LevelId): string {
  const { start, truth } = LEVELS[level];
  return t(
    `challenge.errors.${start.weights ? 'objective' : truth.lab === 'boundary' ? 'logistic' : 'squared'}`,
  );
}

/** No-break spaces and a word joiner keep it on one line. */
const strengthOf = ({ lambda }: Dial): string =>
  `λ\u00a0=\u00a0${shortFigure(lambda).replace('-', '-\u2060')}`;

const penaltyText = ({ kind, mix }: Dial): string =>
  kind === 'elastic' ? t('challenge.setting.elastic', { mix: percent(mix) }) : t(`penalty.${kind}`);

/** As far as the level leaves it to choose. */
export function settingText(level: LevelId, { degree, standardise, dial, weights }: Setting): string {
  if (weights)
    return t('challenge.setting.weights', {
      weights: figureList(weights.map((weight) => shortFigure(weight))),
    });
  const { free } = LEVELS[level];
  const rest = t('challenge.setting.lambda', {
    penalty: penaltyText(dial),
    strength: strengthOf(dial),
  });
  if (free.includes('degree')) return t('challenge.setting.degree', { degree, rest });
  return free.includes('standardise')
    ? t('challenge.setting.standardise', { rest, isStandardised: standardise })
    : rest;
}

export function adviceOn(level: LevelId, { own, remedy }: Pick<Verdict, 'own' | 'remedy'>): string {
  if (!remedy) return t('challenge.advice.none');
  const { degree, standardise, dial, weights = [] } = remedy.setting;
  const values = { strength: strengthOf(dial), score: scoreText(remedy.score) };
  switch (remedy.change) {
    case 'weights':
      return t('challenge.advice.weights', { weights: figureList(weights.map(figure)) });
    case 'lambda':
      return t(`challenge.advice.${dial.lambda > own.setting.dial.lambda ? 'stronger' : 'weaker'}`, values);
    case 'degree':
      return t('challenge.advice.degree', { ...values, degree });
    case 'penalty':
      return t('challenge.advice.penalty', { ...values, penalty: penaltyText(dial) });
    case 'standardise':
      return t(`challenge.advice.${standardise ? 'standardise' : 'unstandardise'}`, values);
    case 'several':
      return t('challenge.advice.several', { ...values, setting: settingText(level, remedy.setting) });
  }
}
