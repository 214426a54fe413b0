import { readNumber } from '../cells/numbers.ts';
import type { RawColumn } from '../cells/raw-column.ts';
import { isMissing } from '../cells/words.ts';
import { type GridRow, isBlank } from './grid.ts';

const SUMMARY =
  /^(grand |sub|class |overall )?(totals?|totale?|sum|summe|gesamt|average|avg\.?|mean|median|mittelwert|durchschnitt|moyenne|promedio|st(d|andard)?\.? ?dev(\.|iation)?)( \(.*\))? ?:?$/i;
/** Max may be a pupil, so these count only below a row that is plainly a summary. */
const FURTHER_SUMMARY = /^(min(imum)?|max(imum)?|highest|lowest|count|n|sd|mode|range|variance)\.? ?:?$/i;

/** The summaries and remarks among `lastRows`, which end the `rowCount` rows in `columns`. */
export function findFooter(lastRows: GridRow[], columns: RawColumn[], rowCount: number): GridRow[] {
  const firstRow = rowCount - lastRows.length;
  const kinds = lastRows.map((gridRow, i) => kindOf(gridRow, columns, firstRow + i));
  const start = kinds.indexOf('footer', kinds.lastIndexOf('data') + 1);
  return start > 0 ? lastRows.slice(start) : [];
}

function kindOf({ cells }: GridRow, columns: RawColumn[], row: number): 'data' | 'footer' | 'either' {
  const place = cells.findIndex((cell) => !isBlank(cell));
  const label = columns[place].wordAt(row);
  if (label === undefined || isMissing(label)) return 'data';
  const isAlone = cells.findLastIndex((cell) => !isBlank(cell)) === place;
  const isRemark =
    isAlone && (cells.length === 1 || (place === 0 && /\p{L}{3}/u.test(label))) && !readNumber(label);
  const isLevel = (): boolean =>
    columns[place].marks.subarray(0, row).some((_, above) => columns[place].wordAt(above) === label);
  if (isRemark || SUMMARY.test(label)) return isLevel() ? 'data' : 'footer';
  return FURTHER_SUMMARY.test(label) && !isLevel() ? 'either' : 'data';
}
