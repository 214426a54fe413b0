// Rows that only add up other rows. One of these, fitted as data, outweighs all the rest.
import { sum } from 'd3-array';
import { numbersOf } from '../cells/number-column.ts';
import { type RawColumn, WORD } from '../cells/raw-column.ts';
import { isMissing } from '../cells/words.ts';

const LABEL = /^((grand |sub-?)?total[es]?|summe|gesamt)\b|\b(sub-?)?total:?$/i;
/** A published total is often rounded apart from its parts. */
const ROUNDING = 1e-3;
const EXACT = 1e-9;
/** With fewer rows, a sum could be chance. */
const FEWEST_PARTS = 4;

const isNear = (value: number, wanted: number, tolerance: number): boolean =>
  Math.abs(value - wanted) < tolerance * Math.abs(wanted);

/** The decimal mark is not settled yet, so a sum may hold under either. */
const holdsFor = (column: RawColumn, test: (numbers: Float64Array) => boolean): boolean =>
  test(numbersOf(column, 'point')) || test(numbersOf(column, 'comma'));

/** The rows, from 0, that are totals by their arithmetic. */
export function findTotals(columns: RawColumn[]): number[] {
  for (const column of columns) {
    const rows = labelledRows(column);
    if (rows.length === 0) continue;
    const numeric = columns.filter(({ marks }) => marks[rows[0]] !== WORD);
    if (numeric.some((other) => holdsFor(other, (numbers) => areSubtotals(numbers, rows)))) return rows;
  }
  const last = columns[0].marks.length - 1;
  return last < FEWEST_PARTS ? [] : [0, last].filter((row) => sumsUpTheRest(columns, row));
}

function labelledRows(column: RawColumn): number[] {
  const { words, marks } = column;
  const isLabel = words.map((word) => LABEL.test(word));
  if (!isLabel.includes(true)) return [];
  return [...marks.keys()].filter((row) => marks[row] === WORD && isLabel[column.placeAt(row)]);
}

/** Each must add up the group above it, the group below it, or every group. "Total Recall" does not. */
function areSubtotals(numbers: Float64Array, rows: number[]): boolean {
  const groups = [-1, ...rows].map((row, i) => numbers.subarray(row + 1, rows[i]));
  const sums = groups.map((group) => sum(group));
  const whole = sum(sums);
  return (
    groups.some((group) => group.filter(Boolean).length > 1) &&
    rows.every((row, i) =>
      [sums[i], sums[i + 1], whole].some((total) => isNear(numbers[row], total, ROUNDING)),
    )
  );
}

/** For a first or last row with another label, such as "England", or none. */
function sumsUpTheRest(columns: RawColumn[], row: number): boolean {
  const numeric = columns.filter(({ marks }) => marks[row] !== WORD);
  const rest = (numbers: Float64Array): Float64Array => numbers.subarray(...(row === 0 ? [1] : [0, row]));
  const isSum = (numbers: Float64Array): boolean =>
    isNear(numbers[row], sum(rest(numbers)), EXACT) && rest(numbers).filter(Boolean).length >= FEWEST_PARTS;
  if (numeric.length !== 1) return numeric.length > 1 && numeric.every((column) => holdsFor(column, isSum));

  // One sum could be chance, unless it stands alone, as a formula under a column does.
  const isAlone = columns.every((column) => isMissing(column.wordAt(row) ?? ''));
  return isAlone && holdsFor(numeric[0], isSum);
}
