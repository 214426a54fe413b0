// The preload's end of the channels.
import { ipcRenderer } from 'electron';
import type { PieceReader } from '#contract/saved/attachment.ts';
import { PIECE_BYTES, type Outcome, type Requests, type Source, type ToPage } from './channels.ts';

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

export async function download(source: Source): Promise<Blob> {
  const pieces: Blob[] = [];
  do {
    pieces.push(new Blob([await ask('readPiece', source, pieces.length * PIECE_BYTES)]));
  } while (pieces.at(-1)?.size === PIECE_BYTES);
  return new Blob(pieces);
}
