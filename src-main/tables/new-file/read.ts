// Saved work holds a file and its settings, and must always give the same data. So the rules in this
// folder apply only to a file on its way in, and whatever they decide is written into its settings.
import type { Task } from '../../engine/task.ts';
import type { Import } from '../interpret.ts';
import type { ImportSettings } from '../settings.ts';
import type { TableFile } from '../table-file.ts';
import { refuseArff } from './arff.ts';
import { otherDigitsIn } from './digits.ts';
import { withoutLoneSummaries } from './lone-summaries.ts';
import { withoutRowIndex } from './row-index.ts';
import { withoutSummaryRows } from './summary-rows.ts';

export interface Advice {
  settings: ImportSettings;
  notes: string[];
}

/** Reading the returned `settings` gives the same data, with none of these rules. */
export function* readNewFile(
  { text, read }: Pick<TableFile, 'text' | 'read'>,
  chosen: ImportSettings,
): Task<Import & { settings: ImportSettings }> {
  refuseArff(text);
  const plain = yield* read(chosen);
  const problem = otherDigitsIn(plain, chosen);
  if (problem)
    return { table: plain.table, preview: { ...plain.preview, problems: [problem] }, settings: chosen };

  const summaries = withoutSummaryRows(plain, chosen) ?? withoutLoneSummaries(plain, chosen);
  const { settings, notes, leftOut } = withoutRowIndex(plain, summaries.settings);
  const reading = settings === chosen ? plain : yield* read(settings);
  const preview = {
    ...reading.preview,
    columns: reading.preview.columns.map((column) =>
      leftOut.includes(column.name) ? { ...column, reason: 'row numbers' as const } : column,
    ),
    notes: [...summaries.notes, ...notes, ...reading.preview.notes],
  };
  return { ...reading, preview, settings };
}
