import type { Command } from './commands.ts';
import type { SystemLocale } from './languages/choose.ts';
import type { FromWorker, ToWorker } from './messages.ts';
import type { Locale } from './text.ts';

/** A file that the user has pointed out. The page knows it by a number, and can reach no other. */
export interface KnownFile {
  id: number;
  name: string;
  folder: string;
}

/** What the key of a teacher's draft starts with. Drafts are no learner's work, so they outlast `forgetLearner`. */
export const DRAFT_KEY = 'draft-';

/** Where the autosave is kept. Each write is all or nothing. */
export interface Store {
  /** Comes first. Resolves once this page alone has the store, for good. Calls `onWait` if that may take long. */
  claim(onWait: () => void): Promise<void>;
  keys(): Promise<string[]>;
  read(key: string): Promise<Blob>;
  write(key: string, contents: Blob): Promise<void>;
  rename(key: string, newKey: string): Promise<void>;
  remove(key: string): Promise<void>;
}

/** How a write ended: a browser does not tell whether a download arrives. Undefined if the user cancelled it. */
export type Delivery<Written = 'written'> = Written | 'download' | undefined;

export interface SaveTarget {
  /** What to suggest, if the user is asked where. */
  name: string;
  /** Written over without a question, if it still has the stamp. */
  file?: KnownFile;
  /** Of the saver's own last file. */
  stamp?: string;
}

export interface IncomingFile {
  /** How calls name it. */
  hash: string;
  /** The bytes that the worker was given. They outlive any change to the file. */
  copy: Blob | Promise<Blob>;
}

export interface CloseGuard {
  /** True if closing at once would lose nothing. */
  isSafe(): boolean;
  /** Puts the work somewhere safe. False if the user would rather stay. */
  prepare(): Promise<boolean>;
}

/** The renderer's only way out. Electron's preload provides it as `window.host`. */
export interface Host {
  system: SystemLocale;
  /** For the native menu and dialogs. */
  setLocale(locale: Locale): void;

  sendToWorker(message: ToWorker): void;
  /** Reads and hashes a file that the user has just picked, once, and gives it to the worker. */
  bringIn(file: File): Promise<IncomingFile>;
  /** Gives the worker the app's own copy of a file. */
  sendFileToWorker(contents: Blob, hash: string): Promise<void>;
  onWorkerMessage(listener: (message: FromWorker) => void): void;
  /** A command picked in the native menu. */
  onCommand(listener: (command: Command) => void): void;
  guardClosing(guard: CloseGuard): void;

  // What follows fails with a message for the user.
  exportFile(name: string, contents: Blob): Promise<Delivery>;
  print(): Promise<void>;
  savePdf(name: string): Promise<Delivery>;

  saveWork(target: SaveTarget, contents: Blob): Promise<Delivery<KnownFile>>;
  /** Of the file as it is now. Undefined if it cannot be read. */
  stampOf(file: KnownFile): Promise<string | undefined>;
  /** Undefined in a browser, which does not tell where a picked or dropped file is. */
  locate(file: File): Promise<KnownFile | undefined>;
  read(file: KnownFile): Promise<Blob>;
  recentFiles(): Promise<KnownFile[]>;
  addRecentFile(file: KnownFile): Promise<void>;
  /** A file that was double-clicked and has not been taken yet. */
  takeRequestedFile(): Promise<KnownFile | undefined>;
  onFileRequested(listener: () => void): void;

  store: Store;
  /** Empties the store, but for drafts, and the list of recent files. Fails if either may come back. */
  forgetLearner(): Promise<void>;
}
