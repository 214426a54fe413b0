import { pick, rowsBut } from '../engine/rows.ts';
import type { Task } from '../engine/task.ts';
import { reportStrays } from './cells/strays.ts';
import { askSpellings } from './cells/text-column.ts';
import { badChoice, chooseFeatures, chooseTarget, unknownNames } from './choose.ts';
import { buildDataset, type Dataset, modelColumnCount, sizeFault } from './dataset.ts';
import { columnNotes, type ColumnPreview, type Preview } from './preview.ts';
import type { Problem, Question } from './problem.ts';
import type { Scan } from './scan.ts';
import type { ImportSettings } from './settings.ts';
import { countMissing, rowWindow, type Table } from './table.ts';
import { readTarget } from './target.ts';
import type { TypedColumn } from './type-columns.ts';
import { counted, quoted } from './wording.ts';

const PREVIEW_ROWS = 20;

export interface Import {
  preview: Preview;
  /** Every row and column, used or not. */
  table: Table;
  /** The rows to deal into piles. Present when no problem concerns which rows there are, or their target. */
  toDeal?: Pick<Dataset, 'target' | 'classes' | 'tableRows'>;
  /** Present when the preview has no problems. */
  dataset?: Dataset;
}

/** Applies the user's choices to typed columns. */
export function* interpret(scan: Scan, typed: TypedColumn[], settings: ImportSettings): Task<Import> {
  const { lines, heading } = scan;
  const table = { columns: typed.map(({ column }) => column), lines };
  const targetColumn = chooseTarget(typed, settings);
  const targetName = targetColumn.column.name;
  const target = readTarget(targetColumn.column, settings.positiveClass);
  yield;

  const isFitted = new Uint8Array(lines.length).fill(1);
  const rowsWithoutTarget = countMissing(target.values);
  if (rowsWithoutTarget > 0)
    target.values.forEach((value, row) => (isFitted[row] = Number(!Number.isNaN(value))));
  const shortRows = scan.shortRows.filter((row) => isFitted[row]);
  if (settings.shortRows === 'drop') for (const row of shortRows) isFitted[row] = 0;
  const everyRow = rowsBut(lines.length);
  const rows = isFitted.includes(0) ? everyRow.filter((row) => isFitted[row]) : everyRow;
  const choice = yield* chooseFeatures(typed, targetColumn, rows, settings);
  const features = [...choice.features.values()];
  const tooLarge = sizeFault(features, rows.length);

  const rowProblems = [
    heading.question,
    ...unknownNames(typed, settings),
    shortRows.length > 0 && !settings.shortRows ? askShortRows(lines[shortRows[0]]) : undefined,
    ...doubtsAbout(targetColumn, () => true),
    target.problem,
    rows.length === 0 ? badChoice(`No row has a value for the target ${quoted(targetName)}.`) : undefined,
  ].filter((problem) => problem !== undefined);
  const problems = [
    ...rowProblems,
    ...choice.problems,
    tooLarge ? badChoice(tooLarge) : undefined,
    ...[...choice.features.keys()].flatMap((feature) => doubtsAbout(feature, (row) => isFitted[row] === 1)),
  ].filter((problem) => problem !== undefined);

  const columns: ColumnPreview[] = [];
  for (const one of typed) {
    const feature = choice.features.get(one);
    const role = one === targetColumn ? 'target' : feature ? 'feature' : 'left out';
    columns.push({
      name: one.column.name,
      type: one.column.type,
      role,
      reason: role === 'left out' ? (choice.leftOut.get(one) ?? 'not chosen') : undefined,
      missingCount: feature && feature.type !== 'text' ? countMissing(feature.values) : 0,
      modelColumnCount: feature ? modelColumnCount(feature) : 0,
      unit: one.unit,
    });
    yield;
  }
  const notes = [...scan.notes, ...columns.flatMap(columnNotes)];
  if (rowsWithoutTarget > 0) notes.push(`Left out ${counted(rowsWithoutTarget, 'row')} with no target.`);
  if (settings.shortRows === 'drop' && shortRows.length > 0)
    notes.push(`Left out ${counted(shortRows.length, 'short row')}.`);

  const preview = {
    sheets: [],
    headerLine: heading.header?.line ?? 0,
    rowCount: rows.length,
    rowsWithoutTarget,
    columns,
    classes: target.classes,
    firstRows: rowWindow(table, 0, PREVIEW_ROWS),
    notes,
    problems: withoutRepeats(problems),
  };
  if (rowProblems.length > 0) return { preview, table };
  const toDeal = { target: pick(target.values, rows), classes: target.classes, tableRows: rows };
  if (problems.length > 0) return { preview, table, toDeal };
  return { preview, table, toDeal, dataset: yield* buildDataset(features, targetName, target, rows) };

  function doubtsAbout(
    { column, question, strays }: TypedColumn,
    matters: (row: number) => boolean,
  ): (Problem | undefined)[] {
    if (column.type === 'text') return settings.spellings || tooLarge ? [] : [askSpellings(column, lines)];
    const open = strays.filter(({ row }) => matters(row));
    return [question, open.length > 0 ? reportStrays(column, open, lines) : undefined];
  }
}

/** One answer covers the whole file, so each question is asked once. */
function withoutRepeats(problems: Problem[]): Problem[] {
  const asked = new Set<string>();
  return problems.filter(
    (problem) => problem.kind !== 'question' || (!asked.has(problem.setting) && asked.add(problem.setting)),
  );
}

function askShortRows(line: number): Question {
  return {
    kind: 'question',
    message: `Line ${line} has fewer cells than the table has columns, so its values could be in the wrong columns.`,
    setting: 'shortRows',
    answers: [
      { label: 'The last cells of such rows are blank', value: 'fill' },
      { label: 'Leave such rows out', value: 'drop' },
    ],
  };
}
