// A .shrinkbox file is JSON and then, if it has tables, a zero byte and their bytes end to end. Nothing is
// compressed, so no file can grow as it is read, and tables are sliced out and joined on without being copied.
import * as v from 'valibot';
import { checkSize, MEGABYTE, Refusal, SAVED_WORK } from '../files.ts';
import { fingerprint } from '../fingerprint.ts';
import { wholeBetween } from '../numbers.ts';
import { message } from '../text.ts';
import { bytesOf, copyAndHash, HashSchema } from './attachment.ts';
import { withLaterSettings } from './format-1/settings.ts';
import { withRecipe } from './format-1/tables.ts';
import { tablesOf, WorkSchema, type Work } from './work.ts';

/**
 * Entry i turns the work of format i + 1 into that of the next. Any change to a schema in `Work` needs one. A large
 * one is loaded only when a file needs it.
 */
const MIGRATIONS: ((work: unknown) => Promise<unknown>)[] = [
  async (work) => (await import('./format-1/lessons.ts')).withLessonIds(withRecipe(withLaterSettings(work))),
];
export const FORMAT = MIGRATIONS.length + 1;

const MOST_TEXT_BYTES = 8 * MEGABYTE;
const END_OF_TEXT = 0;

/** These two fields are the same in every format. */
const LabelSchema = v.object({ app: v.literal('Shrinkbox'), format: wholeBetween(1, Infinity) });

const EnvelopeSchema = v.object({
  work: v.unknown(),
  check: v.string(),
  tables: v.array(v.object({ hash: HashSchema, bytes: wholeBetween(0, SAVED_WORK.mostBytes) })),
});

export interface SavedWork {
  work: Work;
  /** By hash. */
  tables: Map<string, Blob>;
}

export function writeSavedFile({ work, tables }: SavedWork): Blob {
  // A file that could not be opened again must never replace one that can.
  v.assert(WorkSchema, work);
  const text = JSON.stringify({
    app: 'Shrinkbox',
    format: FORMAT,
    work,
    check: fingerprint(work),
    tables: [...tables].map(([hash, { size }]) => ({ hash, bytes: size })),
  });
  return new Blob(tables.size > 0 ? [text, Uint8Array.of(END_OF_TEXT), ...tables.values()] : [text]);
}

/** The name, the answers and the experiment. It takes the same time however large the file's table is. */
export async function readWork(file: Blob): Promise<Work> {
  return (await readText(file)).work;
}

/** The whole file, checked. Its tables are copies, which outlive any change to the file. */
export async function readSavedFile(file: Blob): Promise<SavedWork> {
  const { work, places } = await readText(file);
  const tables = new Map<string, Blob>();
  for (const hash of tablesOf(work)) {
    tables.set(hash, await checkedTable(places.get(hash) ?? new Blob(), hash));
  }
  return { work, tables };
}

export async function checkedTable(stored: Blob, expectedHash: string): Promise<Blob> {
  const { copy, hash } = await copyAndHash(stored);
  if (hash !== expectedHash) throw new Refusal(message('cause.damagedTable'));
  return copy;
}

async function readText(file: Blob): Promise<{ work: Work; places: Map<string, Blob> }> {
  checkSize(file.size, SAVED_WORK);
  const start = await bytesOf(file.slice(0, MOST_TEXT_BYTES));
  const textLength = start.includes(END_OF_TEXT) ? start.indexOf(END_OF_TEXT) : start.length;
  const { work, tables } = await interpret(new TextDecoder().decode(start.subarray(0, textLength)));
  let offset = textLength + 1;
  return {
    work,
    places: new Map(tables.map(({ hash, bytes }) => [hash, file.slice(offset, (offset += bytes))])),
  };
}

async function interpret(
  text: string,
): Promise<Pick<v.InferOutput<typeof EnvelopeSchema>, 'tables'> & { work: Work }> {
  if (text.trim() === '') throw new Refusal(message('cause.empty'));
  if (!text.includes('"Shrinkbox"')) throw new Refusal(message('cause.notShrinkbox'));
  try {
    const parsed: unknown = JSON.parse(text);
    const { format } = v.parse(LabelSchema, parsed);
    if (format > FORMAT) throw new Refusal(message('cause.newer'));
    const { work, check, tables } = v.parse(EnvelopeSchema, parsed, { abortEarly: true });
    if (fingerprint(work) !== check) throw new Refusal(message('cause.altered'));
    let migrated = work;
    for (const migrate of MIGRATIONS.slice(format - 1)) migrated = await migrate(migrated);
    return { work: v.parse(WorkSchema, migrated, { abortEarly: true }), tables };
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal(message('cause.damaged'), { cause });
  }
}
