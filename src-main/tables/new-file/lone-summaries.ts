// A mean or a sum typed under one column, with nothing else in its row.
import { mean, sum } from 'd3-array';
import type { Import } from '../interpret.ts';
import { withCorrection, type ImportSettings } from '../settings.ts';
import { cellAt, type NumberColumn, type Table } from '../table.ts';
import { targetName } from '../target-name.ts';
import { quoted } from '../wording.ts';
import type { Advice } from './read.ts';
import { FEWEST_VALUES, MOST_SUMMARIES, roundsTo } from './summaries.ts';

/** The last rows, from the top, for as long as each holds one number and nothing else. */
function loneNumbers({ columns, lines }: Table): { row: number; column: NumberColumn }[] {
  const found = [];
  for (let row = lines.length - 1; row > 0 && found.length < MOST_SUMMARIES; row--) {
    const [column, other] = columns.filter((one) => (cellAt(one, row) ?? '') !== '');
    if (other || column?.type !== 'number') break;
    found.unshift({ row, column });
  }
  return found;
}

function summaryName(above: Float64Array, value: number): string | undefined {
  if (above.length < FEWEST_VALUES) return undefined;
  return roundsTo(mean(above) ?? NaN, value) ? 'mean' : roundsTo(sum(above), value) ? 'sum' : undefined;
}

/** Marks each as missing, under whichever column, so that its row has no target however that is chosen. */
export function withoutLoneSummaries({ table, preview }: Import, chosen: ImportSettings): Advice {
  const target = targetName(preview);
  const lone = loneNumbers(table);
  const notes: string[] = [];
  let settings = chosen;
  for (const { row, column } of lone) {
    const [line, name] = [table.lines[row], quoted(column.name)];
    const above = column.values.subarray(0, lone[0].row).filter(Number.isFinite);
    const summary = summaryName(above, column.values[row]);
    if (summary) {
      settings = withCorrection(settings, column.name, line, null);
      notes.push(`Skipped line ${line}, which holds only the ${summary} of column ${name}.`);
    } else if (column.name === target) {
      notes.push(
        `Line ${line} holds only a value of ${name}. If that is a summary, delete it from the file.`,
      );
    }
  }
  return { settings, notes };
}
