import Papa from 'papaparse';
import { byOutput, predictedClasses, probabilitiesOf } from '../../engine/classes.ts';
import { isClassifier, LOSSES } from '../../engine/losses/losses.ts';
import type { Fit, Loss, Rows } from '../../engine/model.ts';
import type { Task } from '../../engine/task.ts';
import { dataWord } from '../../messages/data.ts';
import { locale } from '../../messages/locale.ts';
import { decimalMark, withDecimalMark } from '../../messages/notation.ts';

const ROWS_BETWEEN_PAUSES = 2000;
/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** A spreadsheet expects semicolons beside decimal commas, and in Switzerland beside points too. */
const separator = (): string => (decimalMark() === ',' || /-(CH|LI)\b/.test(locale().region) ? ';' : ',');

const FORMULA = /^\s*[-=+@＝＋－＠]|^[\t\r\n]/;

/** Text that a spreadsheet would take for a formula gets an apostrophe in front. Only text is quoted. */
function written(cell: string | number): unknown {
  if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell;
  return typeof cell === 'number' && decimalMark() === ','
    ? { toString: () => withDecimalMark(String(cell)) }
    : cell;
}

/** As the locale's spreadsheets read them. */
export function csvLines(rows: (string | number)[][], delimiter = separator()): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  return `${Papa.unparse(
    rows.map((row) => row.map(written)),
    { delimiter, quotes },
  )}\r\n`;
}

export const csvFile = (rows: (string | number)[][]): string => BYTE_ORDER_MARK + csvLines(rows);

/** With three or more classes, the first column says whose weight it is. */
export function weightsCsv(fit: Fit, featureNames: readonly string[], classes?: readonly string[]): string {
  const { intercepts, weights, penalisedWeights } = fit;
  const ifMany = (cell: string): string[] => (intercepts.length > 1 ? [cell] : []);
  const lines = intercepts.flatMap((intercept, k) => {
    const [owner, first] = [ifMany(classes?.[k] ?? String(k)), k * featureNames.length];
    return [
      [...owner, dataWord('csv.intercept'), intercept, ''],
      ...featureNames.map((name, j) => [...owner, name, weights[first + j], penalisedWeights[first + j]]),
    ];
  });
  return csvFile([
    [
      ...ifMany(dataWord('csv.class')),
      dataWord('csv.feature'),
      dataWord('csv.weight'),
      dataWord('csv.penalisedWeight'),
    ],
    ...lines,
  ]);
}

/** The headings of what follows the prediction itself: a classifier's scores and probabilities. */
export function scoreHeadings(loss: Loss, classes: readonly string[]): string[] {
  if (!isClassifier(loss)) return [];
  const scored = classes.length > 2 ? classes : classes.slice(1);
  return [
    ...(classes.length > 2
      ? classes.map((name) => dataWord('csv.scoreOf', { name }))
      : [dataWord('csv.score')]),
    ...(LOSSES[loss].probability ? scored.map((name) => dataWord('csv.probabilityOf', { name })) : []),
  ];
}

/** For each row, the prediction and then the cells under `scoreHeadings`. */
export function predictedCells(
  fit: Fit,
  columns: Float64Array[],
  loss: Loss,
  classes: readonly string[],
): (string | number)[][] {
  const [scores, rowCount] = [fit.predict(columns), columns[0].length];
  if (!isClassifier(loss)) return Array.from(scores, (score) => [score]);
  const figures = [scores, probabilitiesOf(scores, rowCount, loss)].flatMap((values) =>
    values ? byOutput(values, fit.intercepts.length) : [],
  );
  return Array.from(predictedClasses(scores, rowCount), (k, row) => [
    classes[k],
    ...figures.map((values) => values[row]),
  ]);
}

export interface PredictedRows {
  /** Such as "training". */
  name: string;
  rows: Rows;
  /** What tells each row apart: its line in the file, or a point's x. */
  labels: ArrayLike<number>;
}

export interface Predictions {
  fit: Fit;
  loss: Loss;
  /** The heading for `labels`. */
  labelName: string;
  targetName: string;
  /** The names of 0, 1, 2, … */
  classes?: readonly string[];
  sets: PredictedRows[];
}

export function* predictionsCsv({
  fit,
  loss,
  labelName,
  targetName,
  classes = ['0', '1'],
  sets,
}: Predictions): Task<string> {
  let csv = csvFile([
    [
      labelName,
      dataWord('csv.set'),
      targetName,
      dataWord('csv.predicted', { name: targetName }),
      ...scoreHeadings(loss, classes),
    ],
  ]);
  for (const { name, rows, labels } of sets) {
    const actual = (row: number): string | number =>
      isClassifier(loss) ? classes[rows.target[row]] : rows.target[row];
    for (let start = 0; start < rows.target.length; start += ROWS_BETWEEN_PAUSES) {
      const columns = rows.columns.map((column) => column.subarray(start, start + ROWS_BETWEEN_PAUSES));
      csv += csvLines(
        predictedCells(fit, columns, loss, classes).map((cells, i) => [
          labels[start + i],
          name,
          actual(start + i),
          ...cells,
        ]),
      );
      yield;
    }
  }
  return csv;
}
