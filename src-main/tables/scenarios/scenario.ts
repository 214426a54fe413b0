import { finish } from '../../engine/task.ts';
import { say } from '../../messages/format.ts';
import type { MessageId } from '../../messages/message.ts';
import { buildDataset, type Dataset, featureNames } from '../dataset.ts';
import { type Split, splitRows } from '../split.ts';
import type { Column, Table } from '../table.ts';
import { readTarget } from '../target.ts';
import { classes } from './classes.ts';
import { height } from './height.ts';
import { houses } from './houses.ts';
import { penguins } from './penguins.ts';
import type { Recipe } from './recipe.ts';
import { rent } from './rent.ts';
import type { ScenarioSettings } from './settings.ts';
import { spam } from './spam.ts';
import { twins } from './twins.ts';

export interface Scenario extends Pick<Recipe, 'loss' | 'measure' | 'units' | 'credit'> {
  table: Table;
  dataset: Dataset;
  split: Split;
  /** One for each of the dataset's features: what lessons and scripts call it, however it is worded on screen. */
  featureIds: string[];
  /** What a column or a level is called in saved work, given what it is called on screen. */
  idOf(words: string): string;
  /** One for each of the dataset's features, in the columns' own units. Real data has none. */
  trueWeights?: number[];
}

export const createScenario = (settings: ScenarioSettings, seed: number): Scenario =>
  scenarioOf(recipeFor(settings, seed), seed);

export function scenarioOf(recipe: Recipe, seed: number): Scenario {
  const { features: byId, target: targetById, units, trueWeights, sizes, ...facts } = recipe;
  const ids = new Map<string, string>();
  // Two columns must not share a name, whatever a language pack says.
  function nameOf(id: string): string {
    const [words, plain] = [wordsFor(id), withoutKind(id)];
    const name = (ids.get(words) ?? plain) === plain ? words : `${words} (${plain})`;
    ids.set(name, plain);
    return name;
  }
  const [target, ...features] = [targetById, ...byId].map((column) => worded(column, nameOf));
  const featureIds = byId.flatMap(featureNames);
  const targetValues = readTarget(target);
  const rows = Int32Array.from(targetValues.values.keys());
  const dataset = finish(buildDataset(features, target.name, targetValues, rows));
  return {
    ...facts,
    table: { columns: [...features, target], lines: rows.map((row) => row + 1) },
    dataset,
    split: splitRows(dataset, seed, sizes),
    trueWeights: trueWeights && featureIds.map((id) => trueWeights[id] ?? 0),
    featureIds: featureIds.map(withoutKind),
    idOf: (words) => ids.get(words) ?? words,
    units: Object.fromEntries(Object.entries(units).map(([id, unit]) => [nameOf(id), wordsFor(unit)])),
  };
}

const withoutKind = (id: string): string => id.replace(/^word /, '');

/** An id may end in a value, as "dice roll 7" and "word click" do. */
function wordsFor(id: string): string {
  const [stem, value] = id.split(/ (?=\d+$)|(?<=^word) /);
  return say({ id: `column.${stem}` as MessageId, values: value ? { value } : {} });
}

/** Its levels keep the order of their ids, so that the model is the same in any language. */
function worded(column: Column, nameOf: (id: string) => string): Column {
  const name = nameOf(column.name);
  return column.type === 'text'
    ? { ...column, name, levels: column.levels.map(nameOf) }
    : { ...column, name };
}

function recipeFor(settings: ScenarioSettings, seed: number): Recipe {
  switch (settings.name) {
    case 'twins':
      return twins(settings, seed);
    case 'rent':
      return rent(settings, seed);
    case 'houses':
      return houses(settings, seed);
    case 'height':
      return height(settings, seed);
    case 'classes':
      return classes(settings, seed);
    case 'spam':
      return spam();
    case 'penguins':
      return penguins(settings);
  }
}
