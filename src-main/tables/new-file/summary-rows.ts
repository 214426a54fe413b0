// Formulas filled across the foot of a table with no label: a row of means, and perhaps other statistics beside it.
import { count, deviation, max, mean, median, min, range, sum, variance } from 'd3-array';
import { summarise } from '../../engine/rows.ts';
import type { Import } from '../interpret.ts';
import { withCorrection, type ImportSettings } from '../settings.ts';
import { cellAt, type NumberColumn, type Table } from '../table.ts';
import { targetName } from '../target-name.ts';
import type { Advice } from './read.ts';
import { decimalPlaces, FEWEST_VALUES, MOST_SUMMARIES, roundsTo } from './summaries.ts';

const [MEANS, SPREADS] = ['means', 'standard deviations'];
/** A row that matches to this many digits in all seldom does so by chance. */
const TELLING_DIGITS = 3;

const STATISTICS: [name: string, of: (values: Float64Array) => number | undefined][] = [
  [MEANS, mean],
  ['sums', sum],
  [SPREADS, deviation],
  [SPREADS, (values) => (deviation(values) ?? NaN) * Math.sqrt(1 - 1 / count(values))],
  ['variances', variance],
  ['medians', median],
  ['minimums', min],
  ['maximums', max],
  ['counts', count],
];

interface Footer {
  /** The first row that is not data. */
  start: number;
  rows: { row: number; columns: NumberColumn[] }[];
}

/** Nothing if any of these rows holds a word or a date. */
function footerFrom({ columns, lines }: Table, start: number): Footer | undefined {
  const rows = range(start, lines.length).map((row) => ({
    row,
    columns: columns.filter((column) => (cellAt(column, row) ?? '') !== ''),
  }));
  const isNumeric = rows.every((row) => row.columns.every(({ type }) => type === 'number'));
  return isNumeric ? ({ start, rows } as Footer) : undefined;
}

/** A quick test on one column, which spares a large table the rest. */
function mayHoldMeans({ start, rows }: Footer): boolean {
  const [column] = rows.find(({ columns }) => columns.length > 1)?.columns ?? [];
  const average = column && summarise(column.values.subarray(0, start)).mean;
  return column !== undefined && rows.some(({ row }) => roundsTo(average, column.values[row]));
}

function namesOf({ start, rows }: Footer): (string | undefined)[] {
  return rows.map(({ row, columns }) => {
    const isHeld = ([, of]: (typeof STATISTICS)[number]): boolean =>
      columns.every(({ values }) => roundsTo(of(values.subarray(0, start)) ?? NaN, values[row]));
    return STATISTICS.find(isHeld)?.[0];
  });
}

/**
 * Small whole numbers can match by chance, and the centre point of a designed experiment lies at the means.
 * But neither has a target with more digits than the rows above, or matches the spreads closely too.
 */
function isBeyondChance({ start, rows }: Footer, names: (string | undefined)[], target?: string): boolean {
  return rows.some(({ row, columns }, i) => {
    const values = columns.find(({ name }) => name === target)?.values;
    const isCoarser = (value: number): boolean =>
      Number.isNaN(value) || decimalPlaces(value) < decimalPlaces(values?.[row] ?? 0);
    const digits = sum(columns, ({ values }) => Math.log10(values[row] || 1) + decimalPlaces(values[row]));
    return values?.subarray(0, start).every(isCoarser) || (names[i] === SPREADS && digits >= TELLING_DIGITS);
  });
}

/** Marks their cells as missing. Gives nothing if there are no such rows. */
export function withoutSummaryRows({ table, preview }: Import, chosen: ImportSettings): Advice | undefined {
  const { lines } = table;
  const target = targetName(preview);
  let doubt: string | undefined;
  for (const start of range(Math.max(FEWEST_VALUES, lines.length - MOST_SUMMARIES), lines.length)) {
    const footer = footerFrom(table, start);
    const names = footer && mayHoldMeans(footer) ? namesOf(footer) : [];
    if (!footer || !names.includes(MEANS) || names.includes(undefined)) continue;
    if (isBeyondChance(footer, names, target)) {
      let settings = chosen;
      for (const { row, columns } of footer.rows)
        for (const { name } of columns) settings = withCorrection(settings, name, lines[row], null);
      const notes = names.map(
        (name, i) => `Skipped line ${lines[start + i]}, which holds the columns’ ${name}.`,
      );
      return { settings, notes };
    }
    doubt = `Line ${lines[start + names.indexOf(MEANS)]} lies at the columns’ means. If it is a summary, delete it from the file.`;
  }
  return doubt ? { settings: chosen, notes: [doubt] } : undefined;
}
