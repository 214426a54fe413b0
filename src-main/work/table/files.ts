import type { FileForWorker } from '#contract/messages.ts';
import type { FileSource } from '#contract/table.ts';
import { once, type Task } from '../../engine/task.ts';
import type { Import } from '../../tables/interpret.ts';
import { openTableFile, type TableFile } from '../../tables/table-file.ts';
import { MissingFile } from '../missing-file.ts';
import { remember } from '../remember.ts';

/** The table on screen, and one that is being imported. */
const MOST_FILES = 2;

/** By hash, with the one last used at the end. */
const files = new Map<string, () => Task<TableFile>>();

function keep(hash: string, open: () => Task<TableFile>): void {
  files.delete(hash);
  files.set(hash, open);
  if (files.size > MOST_FILES) files.delete([...files.keys()][0]);
}

export function receiveFile({ hash, bytes }: FileForWorker): void {
  keep(hash, files.get(hash) ?? once(() => openAndDiscard(bytes)));
}

/** The bytes go before the columns are made. If the file is refused they stay, for the next call to be told the same. */
function* openAndDiscard(bytes: Uint8Array): Task<TableFile> {
  const file = yield* openTableFile(bytes);
  const { port1: nowhere } = new MessageChannel();
  nowhere.close();
  // Moving them cuts every reference. Posted to nowhere, they are freed at once rather than at a later collection.
  nowhere.postMessage(null, [structuredClone(bytes.buffer, { transfer: [bytes.buffer] })]);
  return file;
}

export function* fileOf(hash: string): Task<TableFile> {
  const open = files.get(hash);
  if (!open) throw new MissingFile(hash);
  keep(hash, open);
  return yield* open();
}

export const importOf = remember(
  MOST_FILES,
  function* ({ hash, settings }: Pick<FileSource, 'hash' | 'settings'>): Task<Import> {
    return yield* (yield* fileOf(hash)).read(settings);
  },
);
