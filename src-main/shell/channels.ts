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
