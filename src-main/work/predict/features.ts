import type { TableData } from '#contract/table.ts';
import { remember } from '../../engine/remember.ts';
import { isPauseDue, type Task } from '../../engine/task.ts';
import { decimalMark } from '../../messages/notation.ts';
import { keepRows } from '../../tables/dataset.ts';
import { encodeLike } from '../../tables/new-rows/encode.ts';
import type { FittedColumn } from '../../tables/new-rows/read.ts';
import { withProducts } from '../../tables/products.ts';
import type { Column } from '../../tables/table.ts';
import { ownTableOf } from '../table/files.ts';
import { usedColumns } from '../table/outline.ts';
import { splitTableOf } from '../table/split-table.ts';

/** The columns that the features come from, cut down to the rows that have a target. */
export const fittedColumnsOf = ({ seed, source }: TableData): Task<FittedColumn[]> =>
  remembered({ seed, source });

const remembered = remember(1, function* (data: TableData): Task<FittedColumn[]> {
  const splitTable = yield* splitTableOf(data);
  const forms = data.source.kind === 'file' ? (yield* ownTableOf(data.source)).recipe.columns : [];
  const fitted: FittedColumn[] = [];
  for (const column of usedColumns(splitTable).slice(1)) {
    const { name, type } = column;
    const form =
      forms.find((one) => one?.name === name) ??
      (type === 'text'
        ? { name, type, mergesSpellings: false }
        : { name, type: 'number', decimalMark: decimalMark() === ',' ? 'comma' : 'point' });
    fitted.push({ column: keepRows(column, splitTable.dataset.tableRows), form });
    yield;
  }
  return fitted;
});

/** The model's columns for new rows, from one column for each fitted one. */
export function* featuresOf(data: TableData, columns: Column[]): Task<Float64Array[]> {
  const { products } = yield* splitTableOf(data);
  const features: Float64Array[] = [];
  for (const [place, { column }] of (yield* fittedColumnsOf(data)).entries()) {
    features.push(...encodeLike(column, columns[place]));
    if (isPauseDue(20 * features[0].length)) yield;
  }
  return products ? yield* withProducts(features, products) : features;
}
