import type { ByUnit } from '#contract/calls/table.ts';
import type { TableData, SetName } from '#contract/table.ts';
import type { Message } from '#contract/text.ts';
import type { Rows } from '../../engine/model.ts';
import { fillGaps, pick, pickRows, summarise } from '../../engine/rows.ts';
import { subsample } from '../../engine/samples/subsample.ts';
import { spreadOf } from '../../engine/study/translate.ts';
import { inSlices, once, type Task } from '../../engine/task.ts';
import { unitOf } from '../../tables/cells/forms.ts';
import { expanded, productNames, type Products, productsOf } from '../../tables/products.ts';
import { possibleClasses } from '../../tables/dataset.ts';
import { createScenario, type Scenario } from '../../tables/scenarios/scenario.ts';
import { resized, splitRows } from '../../tables/split.ts';
import { remember } from '../../engine/remember.ts';
import { roundTable } from '../challenge/table.ts';
import { ownTableOf } from './files.ts';

interface Source extends Pick<Scenario, 'table' | 'dataset' | 'split' | 'trueWeights' | 'credit' | 'idOf'> {
  /** By column name. */
  units: Map<string, string | undefined>;
  featureIds?: string[];
  notice?: Message;
  /** The dataset's last features, if it has them. */
  products?: Products;
}

export interface Sets extends Record<SetName, Rows> {
  /** Of each feature's training rows. A constant one has the spread 0. */
  means: Float64Array;
  spreads: Float64Array;
}

/** A table with its rows split into three sets. */
export interface SplitTable extends Source {
  /** A copy of every cell, so it is made only for a table that is fitted. */
  sets(): Task<Sets>;
  unusedRows?: number;
}

export const splitTableOf = ({ seed, source }: TableData): Task<SplitTable> =>
  (source.trainingSize === undefined ? rememberedSplit : thinnedSplit)({ seed, source });

const thinnedSplit = remember(
  2,
  function* ({ seed, source: { trainingSize = 0, ...source } }: TableData): Task<SplitTable> {
    const whole = yield* rememberedSplit({ seed, source });
    const { dataset, split } = whole;
    const kept = subsample(
      pick(dataset.target, split.training),
      possibleClasses(dataset) !== undefined,
      seed,
      trainingSize,
    );
    const table = { ...whole, split: { ...split, training: kept.map((place) => split.training[place]) } };
    return { ...table, sets: once(() => setsOf(table)), unusedRows: split.training.length - kept.length };
  },
);

const rememberedSplit = remember(2, function* (data: TableData): Task<SplitTable> {
  const usual = yield* sourceOf(data);
  const { shares } = data.source;
  const isResized = shares && !usual.dataset.givenSplit;
  const plain = isResized
    ? { ...usual, split: resized(usual.split, usual.dataset, data.seed, shares) }
    : usual;
  const table = data.source.hasProducts ? yield* multipliedOut(plain) : plain;
  return { ...table, sets: once(() => setsOf(table)) };
});

function* sourceOf({ seed, source }: TableData): Task<Source> {
  if (source.kind !== 'file') {
    const { units, ...scenario } =
      source.kind === 'scenario'
        ? createScenario(source.settings, seed)
        : roundTable({ level: source.level, seed });
    return { ...scenario, units: new Map(Object.entries(units)) };
  }
  const { recipe, ...own } = yield* ownTableOf(source);
  const units = new Map(recipe.columns.flatMap((form) => (form ? [[form.name, unitOf(form)]] : [])));
  return {
    ...own,
    split: own.dataset.givenSplit ?? splitRows(own.dataset, seed),
    units,
    idOf: (words) => words,
  };
}

function* multipliedOut(source: Source): Task<Source> {
  const { dataset, split, trueWeights, featureIds } = source;
  const products = yield* productsOf(dataset, split.training);
  return {
    ...source,
    products,
    dataset: yield* expanded(dataset, products),
    trueWeights: trueWeights && [...trueWeights, ...products.pairs.map(() => 0)],
    featureIds: featureIds && [...featureIds, ...productNames(featureIds, products)],
  };
}

function* setsOf({ dataset, split }: Source): Task<Sets> {
  const training = yield* pickRows(dataset, split.training);
  const means = new Float64Array(training.columns.length);
  const spreads = means.slice();
  yield* inSlices(means.length, 20 * training.target.length, (from, to) => {
    for (let feature = from; feature < to; feature++) {
      const values = training.columns[feature];
      const { mean, range, gaps } = summarise(values);
      means[feature] = mean;
      spreads[feature] = range === 0 ? 0 : spreadOf(gaps > 0 ? fillGaps(values, mean) : values);
    }
  });
  const validation = yield* pickRows(dataset, split.validation);
  return { training, validation, test: yield* pickRows(dataset, split.test), means, spreads };
}

export function inBothUnits(own: Float64Array, spreads: Float64Array): ByUnit<Float64Array> {
  return { own, standardised: own.map((weight, place) => weight * spreads[place % spreads.length]) };
}

/** Each row's line in the file, for some rows of the dataset. */
export function linesOf({ table, dataset }: SplitTable, rows: Int32Array): Int32Array {
  return rows.map((row) => table.lines[dataset.tableRows[row]]);
}

/** Up to `most` of `count` places, evenly spaced. */
export function evenPlaces(count: number, most: number): Int32Array {
  const kept = Math.min(count, most);
  return Int32Array.from({ length: kept }, (_, place) => Math.floor(((place + 0.5) * count) / kept));
}
