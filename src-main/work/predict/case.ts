// One new case, and what each of its values adds to its prediction.
import { extent } from 'd3-array';
import type { Request } from '#contract/calls.ts';
import type { CaseField, CaseForm, CasePrediction } from '#contract/calls/predict.ts';
import type { CaseEdit, TableData } from '#contract/table.ts';
import { byOutput, predictedClasses, probabilitiesOf } from '../../engine/classes.ts';
import { isClassifier } from '../../engine/losses/losses.ts';
import { Refusal } from '../../engine/refusal.ts';
import { remember } from '../../engine/remember.ts';
import { pick } from '../../engine/rows.ts';
import { isPauseDue, type Task } from '../../engine/task.ts';
import { message } from '../../messages/message.ts';
import { modelColumnCount } from '../../tables/dataset.ts';
import type { Column } from '../../tables/table.ts';
import { splitTableOf } from '../table/split-table.ts';
import { fitOf } from '../table/weights.ts';
import { featuresOf, fittedColumnsOf } from './features.ts';

function valueAt(column: Column, row: number): CaseEdit['value'] {
  if (column.type === 'text') return column.levels[column.codes[row]];
  return Number.isNaN(column.values[row]) ? null : column.values[row];
}

export function* caseForm(data: TableData): Task<CaseForm> {
  const { dataset, split, units, products, idOf } = yield* splitTableOf(data);
  const fields: CaseField[] = [];
  for (const { column, form } of yield* fittedColumnsOf(data)) {
    const value = valueAt(column, split.training[0]);
    const field = {
      id: idOf(column.name),
      name: column.name,
      unit: units.get(column.name),
      form,
      value: typeof value === 'string' ? idOf(value) : value,
    };
    if (column.type === 'text') {
      fields.push({ ...field, levels: column.levels.map((name) => ({ id: idOf(name), name })) });
    } else {
      const range = extent(pick(column.values, split.training));
      fields.push({ ...field, range: range[0] === undefined ? undefined : range });
    }
    if (isPauseDue(20 * split.training.length)) yield;
  }
  const added = dataset.features.slice(dataset.features.length - (products?.pairs.length ?? 0));
  return { fields, products: added.map(({ name }) => name) };
}

/** A column of one row. A value of the wrong kind, left from before the column changed its type, is missing. */
function columnOf({ name, type }: Column, value: CaseEdit['value']): Column {
  return type === 'text'
    ? { name, type, levels: [typeof value === 'string' ? value : '\0'], codes: Int32Array.of(0) }
    : { name, type, values: Float64Array.of(typeof value === 'number' ? value : NaN) };
}

/** The case's features, and the term that each belongs to. */
const caseOf = remember(1, function* ({ edits, ...data }: TableData & { edits: CaseEdit[] }) {
  const { split, idOf } = yield* splitTableOf(data);
  const fitted = (yield* fittedColumnsOf(data)).map(({ column }) => column);
  const typed = new Map(edits.map(({ column, value }) => [column, value]));
  const columns = fitted.map((column) => {
    const edit = typed.get(idOf(column.name));
    if (edit === undefined) return columnOf(column, valueAt(column, split.training[0]));
    return columnOf(
      column,
      (column.type === 'text' ? column.levels.find((name) => idOf(name) === edit) : undefined) ?? edit,
    );
  });
  const features = yield* featuresOf(data, columns);
  const termOf = fitted.flatMap((column, term) => new Array<number>(modelColumnCount(column)).fill(term));
  for (let term = fitted.length; termOf.length < features.length; term++) termOf.push(term);
  return { features, termOf };
});

export function* casePrediction({ edits, ...request }: Request<'casePrediction'>): Task<CasePrediction> {
  const { seed, source, loss } = request.subject;
  const { features, termOf } = yield* caseOf({ seed, source, edits });
  const { means, spreads } = yield* (yield* splitTableOf(request.subject)).sets();
  const fit = yield* fitOf(request);
  const scores = fit.predict(features);
  if (!scores.every(Number.isFinite)) throw new Refusal(message('predict.tooLarge'));

  const strengths = new Float64Array(termOf[termOf.length - 1] + 1);
  const contributions = byOutput(fit.weights, scores.length).map((weights) => {
    const sums = new Float64Array(strengths.length);
    termOf.forEach((term, j) => {
      // A missing value is at the mean, and so adds nothing.
      sums[term] += weights[j] * (features[j][0] - means[j]) || 0;
      strengths[term] = Math.max(strengths[term], Math.abs(weights[j]) * spreads[j]);
    });
    return sums;
  });
  const baselines = [...fit.predict(features.map((_, j) => means.subarray(j, j + 1)))];
  const prediction = { baselines, contributions, strengths, scores: [...scores] };
  if (!isClassifier(loss)) return prediction;

  const [predictedClass] = predictedClasses(scores, 1);
  const chances = probabilitiesOf(scores, 1, loss);
  const byClass = chances && (chances.length === 1 ? [1 - chances[0], chances[0]] : chances);
  return { ...prediction, predictedClass, probability: byClass?.[predictedClass] };
}
