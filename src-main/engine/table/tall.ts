// Regression from sums of products alone. The sums of a fold's training rows are the whole table's less its own,
// and its own give its error, so all the folds together cost about one pass over the table.
//
// Each fold fills gaps with its own mean. A column less that mean, with gaps filled, is `value − mean · known`,
// where `value` is 0 in a gap and `known` is 0 in a gap and 1 elsewhere. So the sums cover the `known` columns too.
import { denseCovariances } from '../least-squares/dense.ts';
import { dot, indicesBelow, zeroVectors } from '../linear/kernels.ts';
import type { Reading } from '../linear/products.ts';
import type { Rows } from '../model.ts';
import { pick, pickRows, rowsBut, summarise } from '../rows.ts';
import { isPauseDue, type Task } from '../task.ts';
import { FEW_GAPS, type Readings } from './gaps.ts';
import type { Line } from './prediction.ts';
import type { LineModel, TableModels } from './problem.ts';
import { regression, survivesRounding } from './regression.ts';
import { scalingOf } from './scaling.ts';
import { type Sums, sumsByFold } from './sums.ts';

/** A column of the table, or its target. */
interface Variable {
  source: number;
  /** Where its `value` and `known` readings are. */
  value: number;
  known: number;
}

/** A variable on some rows, in the units of its reading. */
interface Measured extends Variable {
  mean: number;
  spread: number;
}

function* describe({ columns, target }: Rows): Task<{ readings: Readings; variables: Variable[] }> {
  const knownIn = (values: Float64Array): Reading => ({ values, centre: 0, scale: 0, offset: 1 });
  const dense = [knownIn(target)];
  const withFewGaps: [Variable, Reading][] = [];
  const variables: Variable[] = [];
  for (const source of [-1, ...indicesBelow(columns.length)]) {
    const values = source < 0 ? target : columns[source];
    const { mean, range, gaps } = summarise(values);
    if (isPauseDue(3 * values.length)) yield;
    if (range === 0 && source >= 0) continue;
    const value = dense.push({ values, centre: mean, scale: source < 0 ? 1 : 1 / range, offset: 0 }) - 1;
    const variable = { source, value, known: 0 };
    variables.push(variable);
    if (gaps > FEW_GAPS * values.length) variable.known = dense.push(knownIn(values)) - 1;
    else if (gaps > 0) withFewGaps.push([variable, knownIn(values)]);
  }
  withFewGaps.forEach(([variable], i) => (variable.known = dense.length + i));
  return { readings: { dense, sparse: withFewGaps.map(([, reading]) => reading) }, variables };
}

const entry = (sums: Sums, i: number, j: number): number => (i > j ? sums[i][j] : sums[j][i]);

function centredSum(sums: Sums, a: Measured, b: Measured): number {
  const sum = entry(sums, a.value, b.value) - b.mean * entry(sums, a.value, b.known);
  return sum - a.mean * (entry(sums, a.known, b.value) - b.mean * entry(sums, a.known, b.known));
}

function measure(sums: Sums, { source, value, known }: Variable): Measured {
  const measured = { source, value, known, mean: entry(sums, value, known) / sums[known][known], spread: 0 };
  measured.spread = Math.sqrt(centredSum(sums, measured, measured) / sums[0][0]);
  return measured;
}

function meanSquaredError(sums: Sums, [target, ...columns]: Measured[]): (line: Line) => number | undefined {
  const sizes = sums.map((row, i) => Math.sqrt(row[i]));
  const mix = new Float64Array(sums.length);
  function add({ value, known, mean }: Measured, weight: number): void {
    mix[value] += weight;
    mix[known] -= weight * mean;
  }
  return (line) => {
    mix.fill(0);
    add(target, -1);
    for (let i = 0; i < line.columns.length; i++) {
      const column = columns[line.columns[i]];
      add(column, line.weights[i] / column.spread);
    }
    let sum = 0;
    let terms = 0;
    for (let i = 0; i < mix.length; i++) {
      if (mix[i] === 0) continue;
      sum += mix[i] * (2 * dot(sums[i], mix, i) + mix[i] * sums[i][i]);
      terms += Math.abs(mix[i]) * sizes[i];
    }
    return survivesRounding(sum, terms) ? sum / sums[0][0] : undefined;
  };
}

export function* tallRegression(rows: Rows, standardise: boolean, folds?: Int32Array[]): Task<TableModels> {
  const { readings, variables } = yield* describe(rows);
  const { total, split } = yield* sumsByFold(readings, rows.target.length, folds);
  const meanOf = ({ value, mean }: Measured): number =>
    readings.dense[value].centre + mean / readings.dense[value].scale;

  function* modelOf(sums: Sums, [target, ...columns]: Measured[], kept?: Int32Array): Task<LineModel> {
    const rowCount = sums[0][0];
    const matrix = zeroVectors(columns.length, columns.length);
    for (const [i, a] of columns.entries()) {
      for (let j = 0; j <= i; j++) {
        matrix[i][j] = matrix[j][i] =
          centredSum(sums, a, columns[j]) / (rowCount * a.spread * columns[j].spread);
      }
      if (isPauseDue(20 * i)) yield;
    }
    const sources = columns.map(({ source }) => source);
    const spreads = columns.map(({ value, spread }) => spread / readings.dense[value].scale);
    const scaling = scalingOf({ sources, means: columns.map(meanOf), spreads }, standardise);
    const cross = Float64Array.from(
      columns,
      (column) => centredSum(sums, column, target) / (rowCount * column.spread),
    );
    const design = { covariances: denseCovariances(matrix), scaling, rowCount, table: rows, kept };
    return regression(design, { cross, spread: target.spread || 0 }, meanOf(target));
  }

  const everything = variables.map((variable) => measure(total, variable));
  return {
    whole: yield* modelOf(total, everything),
    *without(heldOut) {
      const { own, rest } = yield* split(heldOut);
      const kept = rowsBut(rows.target.length, heldOut);
      const measured: Measured[] = [];
      for (const [i, variable] of variables.entries()) {
        const found = measure(rest, variable);
        if (found.spread >= everything[i].spread / 10) measured.push(found);
        // The fold holds nearly all of this variable's spread, and the subtraction has lost what is left.
        else if (variable.source < 0 || summarise(pick(rows.columns[variable.source], kept)).range > 0) {
          return { model: (yield* tallRegression(yield* pickRows(rows, kept), standardise)).whole };
        }
      }
      // A few rows are quicker to score than their sums.
      const quickLoss = 2 * heldOut.length > measured.length ? meanSquaredError(own, measured) : undefined;
      return { model: yield* modelOf(rest, measured, kept), quickLoss };
    },
  };
}
