// The preload's end of the channels.
import { ipcRenderer } from 'electron';
import type { PieceReader } from '#contract/saved/attachment.ts';
import {
  PIECE_BYTES,
  type Outcome,
  type Requests,
  type Source,
  type ToPage,
  type Upload,
} from './channels.ts';

export function listen<C extends keyof ToPage>(channel: C, listener: (payload: ToPage[C]) => void): void {
  ipcRenderer.on(channel, (_event, payload) => listener(payload));
}

export async function ask<C extends keyof Requests>(
  channel: C,
  ...request: Parameters<Requests[C]>
): Promise<ReturnType<Requests[C]>> {
  const outcome: Outcome<C> = await ipcRenderer.invoke(channel, ...request);
  if ('problem' in outcome) throw new Error(outcome.problem);
  return outcome.reply;
}

/** Fills one buffer again and again, which Safari cannot. Fresh ones would pile up to the file's size as garbage. */
export function createPieceReader(): PieceReader {
  let buffer = new ArrayBuffer(0);
  return async (piece) => {
    if (buffer.byteLength < piece.size) buffer = new ArrayBuffer(piece.size);
    const reader = piece.stream().getReader({ mode: 'byob' });
    const { value } = await reader.read(new Uint8Array(buffer, 0, piece.size), { min: piece.size });
    if (value?.length !== piece.size) throw new Error('It was cut short.');
    buffer = value.buffer;
    return value;
  };
}

/** Over once no upload that the user waits for is under way. */
let urgentUploads: Promise<unknown> = Promise.resolve();

export function upload(contents: Blob): Promise<Upload> {
  const sending = sendPieces(contents);
  urgentUploads = Promise.allSettled([urgentUploads, sending]).then(() => undefined);
  return sending;
}

/** Gives way to other uploads, so that the autosave does not slow a save. */
export const uploadIdly = (contents: Blob): Promise<Upload> => sendPieces(contents, () => urgentUploads);

async function sendPieces(contents: Blob, turn?: () => Promise<unknown>): Promise<Upload> {
  const id = await ask('startUpload', contents.size);
  const read = createPieceReader();
  let sending: Promise<void> | undefined;
  for (let offset = 0; offset < contents.size; offset += PIECE_BYTES) {
    // A piece is copied as it is sent, so the next can be read while it is on its way.
    const [piece] = await Promise.all([
      read(contents.slice(offset, offset + PIECE_BYTES)),
      sending,
      turn?.(),
    ]);
    sending = ask('uploadPiece', id, offset, piece);
  }
  await sending;
  return id;
}

export async function download(source: Source): Promise<Blob> {
  const pieces: Blob[] = [];
  do {
    pieces.push(new Blob([await ask('readPiece', source, pieces.length * PIECE_BYTES)]));
  } while (pieces.at(-1)?.size === PIECE_BYTES);
  return new Blob(pieces);
}
