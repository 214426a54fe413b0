import type { Command } from '#contract/commands.ts';
import type { Delivery, KnownFile, SaveTarget } from '#contract/host.ts';
import type { Locale } from '#contract/text.ts';

/** Starts the page's argument that holds the system's region and then its languages, with commas between. */
export const SYSTEM_LOCALE = '--system-locale=';

/** The payload of each IPC channel from the preload to the main process. */
export interface ToMain {
  /** Comes with the port on which this page talks to its worker. */
  connectWorker: null;
  /** Comes with a port, on which each message asks for the next piece. */
  offerUpload: Upload['id'];
  locale: Locale;
}

/** The payload of each IPC channel from the main process to the preload. */
export interface ToPage {
  command: Command;
  fileRequested: null;
  closeRequested: null;
}

/** Bytes that the page has offered. */
export interface Upload {
  id: string;
  byteCount: number;
}

/** A known file, or a key of the store. */
export type Source = KnownFile | string;

/** What the preload can ask of the main process, and the replies. */
export interface Requests {
  /** Empty past the end. */
  readPiece(source: Source, offset: number): Uint8Array<ArrayBuffer>;
  /** Takes an upload, or the path of a `File` that the user picked or dropped, which spares the copying. */
  bringIn(source: Upload | string): { id: number; hash: string };
  /** The next piece of a file that was brought in. Empty past the end. */
  collectPiece(id: number): Uint8Array<ArrayBuffer>;
  sendFileToWorker(upload: Upload, hash: string): void;

  exportFile(name: string, upload: Upload): Delivery;
  print(): void;
  savePdf(name: string): Delivery;

  saveWork(target: SaveTarget, upload: Upload): KnownFile | undefined;
  stampOf(file: KnownFile): string | undefined;
  /** The path comes from a `File` that the user picked or dropped, and the page cannot make one up. */
  locate(path: string): KnownFile | undefined;
  recentFiles(): KnownFile[];
  addRecentFile(file: KnownFile): void;
  takeRequestedFile(): KnownFile | undefined;

  storeKeys(): string[];
  storeWrite(key: string, upload: Upload): void;
  storeRename(key: string, newKey: string): void;
  storeRemove(key: string): void;
  forgetLearner(): void;

  /** The page is listening for `closeRequested`. */
  guardClosing(): void;
  /** Answers to `closeRequested`: the page is alive and will decide, and it has. */
  holdOpen(): void;
  close(): void;
}

/** Electron would wrap the message of a thrown error in words of its own. */
export type Outcome<C extends keyof Requests> = { reply: ReturnType<Requests[C]> } | { problem: string };

/** IPC copies what it carries. In pieces of this size, it never holds up a frame. */
export const PIECE_BYTES = 2 ** 21;
