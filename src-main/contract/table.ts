import { LOSS_NAMES } from '../engine/losses/losses.ts';
import * as v from 'valibot';
import { SavedRecipeSchema } from '../tables/recipe.ts';
import { SCENARIOS, scenarioSettingsSchema, type ScenarioSettings } from '../tables/scenarios/settings.ts';
import type { ColumnSplit } from '../tables/answers.ts';
import type { Shares } from '../tables/split.ts';
import { AxisSchema } from './axes.ts';
import { LEVEL_IDS } from './challenge/levels.ts';
import { ChoiceSchema } from './choice.ts';
import { CompareSchema, OPENING_COMPARE } from './compare.ts';
import { DialSchema, OPENING_DIAL } from './dial.ts';
import { wholeBetween } from './numbers.ts';
import { HashSchema } from './saved/attachment.ts';
import { t } from './text.ts';

export { CONTROL_RANGES, SCENARIOS } from '../tables/scenarios/settings.ts';
export { answersAbout, withColumn } from '../tables/answers.ts';
export { daysOf, formatDate, readDate } from '../tables/cells/dates.ts';
export { readCorrection, unitOf, usualAffix } from '../tables/cells/forms.ts';
export { labelOf, withAnswer } from '../tables/problem.ts';
export type { ScenarioSettings } from '../tables/scenarios/settings.ts';
export type { Answers, ColumnAnswers } from '../tables/answers.ts';
export type { ColumnSplit, Shares };
export type { Format1Settings } from '../tables/recipe.ts';

export const LEAST_TRAINING_SHARE = 5;
const ShareSchema = wholeBetween(0, 100 - LEAST_TRAINING_SHARE);

/** What can be done to any table. */
const VARIATIONS = {
  /** Only this many of the training rows are fitted, as at one point of a learning curve. */
  trainingSize: v.optional(wholeBetween(1, 1e9)),
  /** Per cent of the rows, in place of the table's usual sizes. A split by a column ignores them. */
  shares: v.optional(
    v.pipe(
      v.strictObject({ validation: ShareSchema, test: ShareSchema }),
      v.check(({ validation, test }) => validation + test <= 100 - LEAST_TRAINING_SHARE),
    ),
  ),
  /** Whether the squares and products of its features are features too. */
  hasProducts: v.optional(v.literal(true)),
};

const FileSourceSchema = v.strictObject({
  kind: v.literal('file'),
  name: v.pipe(v.string(), v.maxLength(1000)),
  hash: HashSchema,
  recipe: SavedRecipeSchema,
  ...VARIATIONS,
});

const SourceSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('scenario'), settings: scenarioSettingsSchema, ...VARIATIONS }),
  FileSourceSchema,
  /** Only on screen, during a round of the challenge. */
  v.strictObject({ kind: v.literal('challenge'), level: v.picklist(LEVEL_IDS), ...VARIATIONS }),
]);

const SettingSchema = v.strictObject({
  /** The SVM needs a target with two classes, and logistic regression one with up to ten. */
  loss: v.picklist(LOSS_NAMES),
  standardise: v.boolean(),
  dial: DialSchema,
});

/** A date is a count of days, and null is a missing value. */
const CaseEditSchema = v.strictObject({
  column: v.string(),
  value: v.nullable(v.union([v.pipe(v.number(), v.finite()), v.string()])),
});

export const TableSchema = v.strictObject({
  source: SourceSchema,
  ...SettingSchema.entries,
  /** Fitted to the same rows as the current setting. */
  pinned: v.nullable(SettingSchema),
  view: v.picklist(['weights', 'fit', 'data', 'predict']),
  /** How the case that is predicted differs from the first training row. */
  newCase: v.nullable(v.array(CaseEditSchema)),
  /** The rows that the Data view lists, and that a classifier's picture shows. */
  pile: v.picklist(['training', 'validation', 'test']),
  unit: v.picklist(['standardised', 'own']),
  showTruth: v.boolean(),
  isSortedBySize: v.boolean(),
  panel: v.nullable(v.picklist(['choose', 'paths', 'error-curves', 'survival', 'comparison'])),
  axis: AxisSchema,
  choice: ChoiceSchema,
  compare: CompareSchema,
});

/** What it takes to open the lab on a table of the user's own. */
export const OwnTableSchema = v.strictObject({ source: FileSourceSchema, hasClasses: v.boolean() });

export type Table = v.InferOutput<typeof TableSchema>;
export type TableSource = Table['source'];
export type FileSource = v.InferOutput<typeof FileSourceSchema>;
export type TableSetting = v.InferOutput<typeof SettingSchema>;
export type CaseEdit = v.InferOutput<typeof CaseEditSchema>;
export type SetName = Table['pile'];
export type WeightUnit = Table['unit'];

/** All that decides which rows there are, and which set each is in. */
export interface TableData {
  seed: number;
  source: TableSource;
}

export const columnSplitOf = (source: TableSource): ColumnSplit | undefined =>
  source.kind === 'file' && !('format' in source.recipe) ? source.recipe.split : undefined;

function lacksValidation(source: TableSource): boolean {
  const byColumn = columnSplitOf(source);
  return byColumn ? byColumn.validation === undefined : source.shares?.validation === 0;
}

/** With no validation set, only cross-validation can choose λ. */
export function withShares(table: Table, shares: Shares | undefined): Table {
  const source = { ...table.source, shares };
  const method = lacksValidation(source) ? 'cross-validation' : table.choice.method;
  return { ...table, source, choice: { ...table.choice, method } };
}

/** The lab as it opens on a table, unpenalised. */
export function openingTable(source: TableSource, hasClasses: boolean): Table {
  const isRent = source.kind === 'scenario' && source.settings.name === 'rent';
  return {
    source,
    loss: hasClasses ? 'logistic' : 'squared',
    standardise: true,
    dial: OPENING_DIAL,
    pinned: null,
    view: isRent ? 'data' : 'weights',
    newCase: null,
    pile: 'training',
    unit: 'standardised',
    showTruth: true,
    isSortedBySize: false,
    panel: 'paths',
    axis: 'lambda',
    choice: {
      method: lacksValidation(source) ? 'cross-validation' : 'validation',
      folds: 5,
      measure: isRent ? 'absolute' : 'loss',
      contestants: [0.0001, 0.001, 0.01, 0.1, 1],
    },
    compare: OPENING_COMPARE,
  };
}

/** Its classes are separable, so it has no fit at λ = 0 to open on, and most of its 600 bars would be out of view. */
const SPAM_OPENING: Partial<Table> = {
  dial: { ...OPENING_DIAL, kind: 'l1', lambda: 1e-6 },
  isSortedBySize: true,
};

/** Real data stays the same whatever the seed is. */
export const isGenerated = (source: TableSource): boolean =>
  source.kind === 'scenario' && !['penguins', 'spam'].includes(source.settings.name);

export function openingScenario(settings: ScenarioSettings): Table {
  if (settings.name === 'spam')
    return { ...openingTable({ kind: 'scenario', settings }, true), ...SPAM_OPENING };
  const hasClasses =
    settings.name === 'classes' || (settings.name === 'penguins' && settings.target !== 'body mass');
  const table = openingTable({ kind: 'scenario', settings }, hasClasses);
  // The species are separable, so without a penalty there would be no weights to show.
  const isSpecies = settings.name === 'penguins' && settings.target === 'species';
  return isSpecies ? { ...table, dial: { ...table.dial, lambda: 0.001 } } : table;
}

export const OPENING_TABLE: Table = openingScenario(SCENARIOS.twins.settings);

export function tableTitle(source: TableSource): string {
  if (source.kind === 'challenge') return t(`challenge.title.${source.level}`);
  return source.kind === 'file' ? source.name : t(`scenario.title.${source.settings.name}`);
}

/** What decides the test rows. A scenario's controls, a file's columns and the shares do not: changing those is tuning. */
export function testRowsOf({ seed, source }: TableData): unknown {
  if (source.kind === 'file') {
    const { sheet, target, positiveClass } = source.recipe;
    const split = columnSplitOf(source);
    return { ...(split ? { split } : { seed }), hash: source.hash, sheet, target, positiveClass };
  }
  if (source.kind === 'challenge') return { seed, level: source.level };
  const { settings } = source;
  return { seed, name: settings.name, target: settings.name === 'penguins' ? settings.target : undefined };
}
