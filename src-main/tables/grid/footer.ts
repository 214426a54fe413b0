import { readNumber } from '../cells/numbers.ts';
import { type RawColumn, WORD } from '../cells/raw-column.ts';
import { isMissing } from '../cells/words.ts';
import { type GridRow, isBlank } from './grid.ts';

const SUMMARY = /^((grand |sub)?totals?|totale?|sum|summe|gesamt|average|mean|median)( \(.*\))? ?:?$/i;

/** The totals and remarks among `lastRows`, which end the `rowCount` rows in `columns`. */
export function findFooter(lastRows: GridRow[], columns: RawColumn[], rowCount: number): GridRow[] {
  const firstRow = rowCount - lastRows.length;
  const lastData = lastRows.findLastIndex((gridRow, i) => !isFooter(gridRow, columns, firstRow + i));
  return lastData < 0 ? [] : lastRows.slice(lastData + 1);
}

function isFooter({ cells }: GridRow, columns: RawColumn[], row: number): boolean {
  const place = cells.findIndex((cell) => !isBlank(cell));
  const label = columns[place].wordAt(row);
  if (label === undefined) return cells.some(isBlank) && holdsSums(columns, row);
  if (isMissing(label)) return false;
  const isAlone = cells.findLastIndex((cell) => !isBlank(cell)) === place;
  const isRemark =
    isAlone && (cells.length === 1 || (place === 0 && /\p{L}{3}/u.test(label))) && !readNumber(label);
  const isLevel = (): boolean =>
    columns[place].marks.subarray(0, row).some((_, above) => columns[place].wordAt(above) === label);
  return (isRemark || SUMMARY.test(label)) && !isLevel();
}

/** Totals that have no label. One sum could be chance, so it takes two. */
function holdsSums(columns: RawColumn[], row: number): boolean {
  const numeric = columns.filter(({ marks }) => marks[row] !== WORD);
  const isSum = ({ values, marks }: RawColumn): boolean => {
    const sum = values
      .subarray(0, row)
      .reduce((total, value, i) => (marks[i] === WORD ? total : total + value), 0);
    return Math.abs(sum - values[row]) < 1e-9 * Math.abs(sum);
  };
  return row > 3 && numeric.length > 1 && numeric.every(isSum);
}
