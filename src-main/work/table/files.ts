import type { TablePiece } from '#contract/calls/table.ts';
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
const arriving = new Map<string, { bytes: Uint8Array; received: number }>();

function keep<Value>(shelf: Map<string, Value>, hash: string, value: Value): void {
  shelf.delete(hash);
  shelf.set(hash, value);
  if (shelf.size > MOST_FILES) shelf.delete([...shelf.keys()][0]);
}

export function receivePiece({ hash, size, offset, bytes: piece }: TablePiece): undefined {
  if (offset === 0) keep(arriving, hash, { bytes: new Uint8Array(size), received: 0 });
  const file = arriving.get(hash);
  // A new worker missed the earlier pieces, and will ask for the whole file again.
  if (file?.received !== offset) return;
  file.bytes.set(new Uint8Array(piece), offset);
  file.received += piece.byteLength;
  if (file.received < size) return;
  arriving.delete(hash);
  keep(
    files,
    hash,
    once(() => openTableFile(file.bytes)),
  );
}

export const importOf = remember(
  MOST_FILES,
  function* ({ hash, settings }: Pick<FileSource, 'hash' | 'settings'>): Task<Import> {
    const open = files.get(hash);
    if (!open) throw new MissingFile(hash);
    keep(files, hash, open);
    return yield* (yield* open()).read(settings);
  },
);
