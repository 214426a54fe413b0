// Predictions for a second file: to look at, and to save beside the file's own columns.
import type { NewRowsPreview, NewRowsRequest, PredictCalls } from '#contract/calls/predict.ts';
import type { TableData } from '#contract/table.ts';
import { remember } from '../../engine/remember.ts';
import { inSlices, type Task } from '../../engine/task.ts';
import { dataWord } from '../../messages/data.ts';
import { csvFile, csvLines, predictedCells, scoreHeadings } from '../../tables/export/csv.ts';
import { type NewRows, readNewRows } from '../../tables/new-rows/read.ts';
import { type Column, rowWindow, type TableRow } from '../../tables/table.ts';
import { studyOf } from '../study/study.ts';
import { openedFile, ownTableOf } from '../table/files.ts';
import { fitOf } from '../table/weights.ts';
import { featuresOf, fittedColumnsOf } from './features.ts';

const PREVIEW_ROWS = 100;
/** Rows are turned into features a few at a time, since categories and products can make them far wider. */
const CELLS_AT_A_TIME = 20_000;
const CELLS_IN_A_PART = 200_000;
/** Left as text, a spreadsheet's guard against formulas would spoil it. */
const NEGATIVE_NUMBER = /^-(?=.{1,16}$)\d+(\.\d+)?$/;

const newRowsOf = remember(1, function* ({ hash, ...data }: TableData & { hash: string }): Task<NewRows> {
  const encoding = data.source.kind === 'file' ? (yield* ownTableOf(data.source)).recipe.encoding : undefined;
  return yield* readNewRows(yield* openedFile(hash), yield* fittedColumnsOf(data), encoding);
});

const rowsFor = ({ subject: { seed, source }, hash }: NewRowsRequest): Task<NewRows> =>
  newRowsOf({ seed, source, hash });

const cut = (column: Column, from: number, to: number): Column =>
  column.type === 'text'
    ? { ...column, codes: column.codes.subarray(from, to) }
    : { ...column, values: column.values.subarray(from, to) };

/** Each row's prediction, and then its own cells. */
function* predictedRows(request: NewRowsRequest, start: number, count: number): Task<TableRow[]> {
  const { table, features } = yield* rowsFor(request);
  const { naming, model } = yield* studyOf(request.subject);
  const fit = yield* fitOf(request);
  const end = Math.min(start + count, table.lines.length);
  const step = Math.ceil(CELLS_AT_A_TIME / (naming.featureNames.length + table.columns.length));
  const rows: TableRow[] = [];
  for (let from = start; from < end; from += step) {
    const to = Math.min(from + step, end);
    const columns = yield* featuresOf(
      request.subject,
      features.map((column) => cut(column, from, to)),
    );
    const predicted = predictedCells(fit, columns, model.loss, naming.classes ?? []);
    rowWindow(table, from, to - from).forEach(({ line, cells }, i) =>
      rows.push({ line, cells: [...predicted[i], ...cells] }),
    );
    yield (to - start) / (end - start);
  }
  return rows;
}

function* headingsOf(request: NewRowsRequest): Task<{ predicted: string[]; own: string[] }> {
  const { naming, model } = yield* studyOf(request.subject);
  return {
    predicted: [
      dataWord('csv.predicted', { name: naming.targetName }),
      ...scoreHeadings(model.loss, naming.classes ?? []),
    ],
    own: (yield* rowsFor(request)).table.columns.map(({ name }) => name),
  };
}

export function* newRowsPreview(request: NewRowsRequest): Task<NewRowsPreview> {
  const { table, notes } = yield* rowsFor(request);
  const { predicted, own } = yield* headingsOf(request);
  const firstRows = (yield* predictedRows(request, 0, PREVIEW_ROWS)).map(({ line, cells }) => ({
    line,
    cells: cells.toSpliced(1, predicted.length - 1),
  }));
  return { rowCount: table.lines.length, notes, columns: own, firstRows };
}

type Call = PredictCalls['newRowsText'];

export function* newRowsText({ part, ...request }: Call['request']): Task<Call['reply']> {
  const { predicted, own } = yield* headingsOf(request);
  const size = Math.ceil(CELLS_IN_A_PART / (predicted.length + own.length));
  const rows = yield* predictedRows(request, part * size, size);
  const saved = (cell: TableRow['cells'][number], place: number): string | number =>
    place >= predicted.length && typeof cell === 'string' && NEGATIVE_NUMBER.test(cell)
      ? Number(cell)
      : (cell ?? '');
  let text = part === 0 ? csvFile([[dataWord('csv.line'), ...predicted, ...own]]) : '';
  yield* inSlices(rows.length, 1000 * own.length, (from, to) => {
    text += csvLines(rows.slice(from, to).map(({ line, cells }) => [line, ...cells.map(saved)]));
  });
  return { text, partCount: Math.ceil((yield* rowsFor(request)).table.lines.length / size) };
}
