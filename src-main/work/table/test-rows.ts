// Which of a user's rows are kept for the test, and whether they have been seen.
import type { Request } from '#contract/calls.ts';
import type { TableRow } from '#contract/calls/table.ts';
import { fingerprint } from '#contract/fingerprint.ts';
import { testRowsOf, type ImportSettings } from '#contract/table.ts';
import type { Task } from '../../engine/task.ts';
import type { Import } from '../../tables/interpret.ts';
import { splitRows } from '../../tables/split.ts';
import type { Column } from '../../tables/table.ts';
import { MOST_CLASSES_OFFERED } from '../../tables/target.ts';
import { importOf } from './files.ts';

/** Leaves room for levels that stand for a missing value. */
const MOST_LEVELS = 2 * MOST_CLASSES_OFFERED;

/** Undefined while an open question could still change the deal. */
function testLinesOf({ table, toDeal }: Import, seed: number): Set<number> | undefined {
  return toDeal && new Set(splitRows(toDeal, seed).test.map((row) => table.lines[toDeal.tableRows[row]]));
}

/** The first rows, less any that are test rows or could still become so. */
export function rowsToShow(reading: Import, seed: number): TableRow[] {
  const testLines = testLinesOf(reading, seed);
  return testLines ? reading.preview.firstRows.filter(({ line }) => !testLines.has(line)) : [];
}

/** Every target that the preview can offer. */
function* eachTarget(columns: Column[]): Generator<Pick<ImportSettings, 'target' | 'positiveClass'>> {
  for (const column of columns) {
    // A column may have been categories when its test was opened, and numbers now.
    const values = column.type === 'text' ? column.levels : fewValuesOf(column.values);
    const classes = values.length > MOST_LEVELS ? [] : values;
    for (const positiveClass of [undefined, ...classes]) yield { target: column.name, positiveClass };
  }
}

function fewValuesOf(numbers: Float64Array): string[] {
  const values = new Set<number>();
  numbers.some((number) => values.add(number).size > MOST_LEVELS);
  return Array.from(values, String);
}

export function* isTestSeen({ data, opened }: Request<'isTestSeen'>): Task<boolean> {
  const { seed, source } = data;
  if (source.kind !== 'file') return false;
  const { hash } = source;
  const reading = yield* importOf({ hash, settings: source.settings });
  const lines = [...(testLinesOf(reading, seed) ?? [])];
  for (const target of eachTarget(reading.table.columns)) {
    yield;
    const settings = { ...source.settings, ...target };
    if (!opened.includes(fingerprint(testRowsOf({ seed, source: { ...source, settings } })))) continue;
    const seen = testLinesOf(yield* importOf({ hash, settings }), seed);
    // Any two deals share a few test rows. One that can no longer be made may have shared them all.
    if (!seen || 2 * lines.filter((line) => seen.has(line)).length > lines.length) return true;
  }
  return false;
}
