// R names a blank header X, or X.1 if that is taken, and then saves its row numbers under that name.
import type { Import } from '../interpret.ts';
import { columnNotes } from '../preview.ts';
import type { ImportSettings } from '../settings.ts';
import type { Column } from '../table.ts';
import { quoted } from '../wording.ts';
import type { Advice } from './read.ts';

/** From 1, or from 0 if the numbers came from pandas. A summary under the table has none. */
function isRowIndex(column: Column): boolean {
  if (column.type !== 'number' || !/^X(\.\d+)?$/.test(column.name)) return false;
  const { values } = column;
  const counted = values.subarray(0, values.findLastIndex(Number.isFinite) + 1);
  return [0, 1].some((first) => counted.every((value, row) => value === first + row));
}

export function withoutRowIndex(
  { table, preview: { columns } }: Import,
  settings: ImportSettings,
): Advice & { leftOut: string[] } {
  const dataStart = columns.findIndex(
    ({ reason }, place) => reason !== 'row numbers' && !isRowIndex(table.columns[place]),
  );
  const features = columns.filter(({ role }) => role === 'feature');
  const indices = features.filter((column) => columns.indexOf(column) < dataStart);
  const unchanged = { settings, notes: [], leftOut: [] };
  if (settings.features || indices.length === 0 || indices.length === features.length) return unchanged;

  const names = indices.map(({ name }) => name);
  // Beside Y, an X that counts up may well be the experiment's own.
  if (columns.some(({ name }) => name === 'Y')) {
    const doubt = (name: string): string =>
      `Column ${quoted(name)} counts up in ones. If it only numbers the rows, leave it out.`;
    return { ...unchanged, notes: names.map(doubt) };
  }
  return {
    settings: { ...settings, leaveOut: [...(settings.leaveOut ?? []), ...names] },
    notes: indices.flatMap((column) => columnNotes({ ...column, role: 'left out', reason: 'row numbers' })),
    leftOut: names,
  };
}
