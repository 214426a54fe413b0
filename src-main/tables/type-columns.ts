import type { Task } from '../engine/task.ts';
import { guessType } from './cells/column-type.ts';
import {
  askDateOrder,
  type DateReadings,
  daysOf,
  firstUnsureDate,
  provenDateOrder,
  readDates,
} from './cells/date-column.ts';
import { withoutUnit } from './cells/measures.ts';
import { askDecimalMark, decimalMarkOf, numbersOf, provenDecimalMark } from './cells/number-column.ts';
import { hasNumbers, type RawColumn } from './cells/raw-column.ts';
import { settleStrays, type StrayCell, withBlanks } from './cells/strays.ts';
import { firstSpellings, textColumn } from './cells/text-column.ts';
import { findName } from './cells/words.ts';
import type { Question } from './problem.ts';
import { rescanAsText, type Scan } from './scan.ts';
import type { ColumnSettings, ImportSettings } from './settings.ts';
import type { Column } from './table.ts';

/** A column with what is still in doubt about it, which matters only if the column is used. */
export interface TypedColumn {
  column: Column;
  header: string;
  strays: StrayCell[];
  question?: Question;
  /** Taken off every cell. */
  unit?: string;
}

interface Draft {
  name: string;
  header: string;
  type: Column['type'];
  raw: RawColumn;
  dates: DateReadings;
  unit?: string;
  settings?: ColumnSettings;
}

export function* typeColumns(scan: Scan, settings: ImportSettings): Task<TypedColumn[]> {
  const drafts = yield* draftColumns(scan, settings);
  const numberColumns = drafts.filter(({ type }) => type === 'number').map(({ raw }) => raw);
  const fileWide = {
    ...settings,
    decimalMark: settings.decimalMark ?? provenDecimalMark(numberColumns),
    dateOrder: settings.dateOrder ?? provenDateOrder(drafts.flatMap(({ dates }) => dates)),
  };
  const typed: TypedColumn[] = [];
  for (const draft of drafts) {
    const isPadding = draft.header === '' || !scan.heading.header;
    if (isPadding && draft.raw.marks.every((_, row) => draft.raw.wordAt(row) === '')) continue;
    typed.push({ header: draft.header, unit: draft.unit, ...readColumn(draft, scan, fileWide) });
    yield;
  }
  return typed;
}

function* draftColumns(scan: Scan, { columns = [] }: ImportSettings): Task<Draft[]> {
  const settingsOfName = new Map(columns.map((settings) => [findName(scan.names, settings.name), settings]));
  const drafts: Draft[] = [];
  for (const [place, name] of scan.names.entries()) {
    const settings = settingsOfName.get(name);
    const measures = (settings?.type ?? 'number') === 'number' ? withoutUnit(scan.columns[place]) : undefined;
    const raw = measures?.raw ?? scan.columns[place];
    const type = settings?.type ?? guessType(raw);
    drafts.push({ name, header: scan.headers[place], type, raw, dates: [], unit: measures?.unit, settings });
    yield;
  }
  const places = [...drafts.keys()].filter(
    (place) => drafts[place].type !== 'number' && hasNumbers(drafts[place].raw),
  );
  (yield* rescanAsText(scan, places)).forEach((raw, i) => (drafts[places[i]].raw = raw));
  for (const draft of drafts) if (draft.type === 'date') draft.dates = yield* readDates(draft.raw);
  return drafts;
}

function readColumn(
  draft: Draft,
  { lines, grid }: Scan,
  settings: ImportSettings,
): Omit<TypedColumn, 'header'> {
  const { name, type, raw, dates } = draft;
  if (type === 'text') {
    const words = settings.spellings === 'merge' ? firstSpellings(raw.words) : raw.words;
    return { column: textColumn(name, words, raw.places), strays: [] };
  }
  let values: Float64Array;
  let question: Question | undefined;
  if (type === 'date') {
    const order = provenDateOrder(dates) ?? settings.dateOrder;
    const row = order ? -1 : firstUnsureDate(raw, dates);
    if (row >= 0) question = askDateOrder(name, lines[row], raw.words[raw.placeAt(row)]);
    values = daysOf(raw, dates, order);
  } else {
    const mark = decimalMarkOf(raw, settings.decimalMark, grid.favoursPoint);
    if (!mark && raw.firstUnsure)
      question = askDecimalMark(name, lines[raw.firstUnsure.row], raw.firstUnsure.text);
    values = withBlanks(numbersOf(raw, mark), lines, draft.settings);
  }
  const column = { name, type, values };
  return { column, question, strays: settleStrays(column, raw, lines, draft.settings) };
}
