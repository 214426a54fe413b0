// Formulas filled across the foot of a table with no label: a row of means, and perhaps other statistics beside it.
import { count, deviation, max, median, min, range, sum, variance } from 'd3-array';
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
  [MEANS, (values) => (values.every(Number.isNaN) ? NaN : summarise(values).mean)],
  ['sums', sum],
  [SPREADS, deviation],
  [SPREADS, (values) => (deviation(values) ?? NaN) * Math.sqrt(1 - 1 / count(values))],
  ['variances', variance],
  ['medians', median],
  ['minimums', min],
  ['maximums', max],
  ['counts', count],
];

interface FooterRow {
  row: number;
  /** Those with a number in this row. */
  columns: NumberColumn[];
}

interface Footer {
  /** The first row that is not data. */
  start: number;
  rows: FooterRow[];
}

/** Nothing if any of these rows holds a word or a date. */
function footerFrom({ columns, lines }: Table, start: number): Footer | undefined {
  const rows = range(start, lines.length).map((row) => ({
    row,
    columns: columns.filter((column) => (cellAt(column, row) ?? '') !== ''),
  }));
  const isNumeric = rows.every((row) => row.columns.every(({ type }) => type === 'number'));
  if (!isNumeric) return undefined;
  const footer = { start, rows } as Footer;
  // The largest first: the zeros of a sparse table match most statistics, each at the cost of a pass.
  for (const { row, columns } of footer.rows)
    columns.sort((a, b) => Math.abs(b.values[row]) - Math.abs(a.values[row]));
  return footer;
}

/** What each row holds, if one holds the means and every other some statistic. */
function namesOf({ start, rows }: Footer): string[] | undefined {
  const tests = STATISTICS.map(([name, of]) => {
    const known = new Map<Float64Array, number>();
    function figureOf(values: Float64Array): number {
      if (!known.has(values)) known.set(values, of(values.subarray(0, start)) ?? NaN);
      return known.get(values) as number;
    }
    const isHeldBy = ({ row, columns }: FooterRow): boolean =>
      columns.every(({ values }) => roundsTo(figureOf(values), values[row]));
    return { name, isHeldBy };
  });
  if (!rows.some((row) => row.columns.length > 1 && tests[0].isHeldBy(row))) return undefined;
  const names: string[] = [];
  for (const row of rows) {
    const found = tests.find(({ isHeldBy }) => isHeldBy(row));
    if (!found) return undefined;
    names.push(found.name);
  }
  return names;
}

/**
 * Small whole numbers can match by chance, and the centre point of a designed experiment lies at the means.
 * But neither has a target with more digits than the rows above, or matches the spreads closely too.
 */
function isBeyondChance({ start, rows }: Footer, names: string[], target?: string): boolean {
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
    const names = footer && namesOf(footer);
    if (!footer || !names) continue;
    if (isBeyondChance(footer, names, target)) {
      let settings = chosen;
      for (const { row, columns } of footer.rows)
        for (const { name } of columns) settings = withCorrection(settings, name, lines[row], null);
      const notes = names.map(
        (name, i) => `Skipped line ${lines[start + i]}, which holds the columns’ ${name}.`,
      );
      return { settings, notes };
    }
    // In a sparse table most rows are zeros, and so are the rounded means.
    if (footer.rows.every(({ row, columns }) => columns.every(({ values }) => !values[row]))) continue;
    doubt = `Line ${lines[start + names.indexOf(MEANS)]} lies at the columns’ means. If it is a summary, delete it from the file.`;
  }
  return doubt ? { settings: chosen, notes: [doubt] } : undefined;
}
