import type { Command } from './commands.ts';
import type { FromWorker, ToWorker } from './messages.ts';

/** The renderer's only way out. Electron's preload provides it as `window.host`. */
export interface Host {
  sendToWorker(message: ToWorker): void;
  onWorkerMessage(listener: (message: FromWorker) => void): void;
  /** A command picked in the native menu. */
  onCommand(listener: (command: Command) => void): void;

  // What follows fails with a message for the user. A write resolves to false if they cancel it.
  exportFile(name: string, contents: Blob): Promise<boolean>;
  print(): Promise<void>;
  savePdf(name: string): Promise<boolean>;
}
