import type { Command } from '#contract/commands.ts';

/** The payload of each IPC channel from the preload to the main process. */
export interface ToMain {
  /** Comes with the port on which this page talks to its worker. */
  connectWorker: null;
}

/** The payload of each IPC channel from the main process to the preload. */
export interface ToPage {
  command: Command;
}

/** Stands for bytes that the page has sent ahead in pieces. */
export type Upload = number;

/** What the preload can ask of the main process, and the replies. None of it takes a path to write to. */
export interface Requests {
  startUpload(byteCount: number): Upload;
  uploadPiece(upload: Upload, offset: number, piece: ArrayBuffer): void;
  exportFile(name: string, upload: Upload): boolean;
  print(): void;
  savePdf(name: string): boolean;
}

/** Electron would wrap the message of a thrown error in words of its own. */
export type Outcome<C extends keyof Requests> = { reply: ReturnType<Requests[C]> } | { problem: string };

/** IPC copies what it carries. In pieces of this size, it never holds up a frame. */
export const PIECE_BYTES = 2 * 2 ** 20;
