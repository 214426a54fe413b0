import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { safeFileName } from '#contract/files.ts';

let lastFolder: string | undefined;

/** Asks the user where to put a file. Undefined if they cancel. */
export function chooseDestination(window: BrowserWindow, name: string): Promise<string | undefined> {
  return ask(window, join(lastFolder ?? app.getPath('documents'), safeFileName(name)));
}

export function forgetDestination(): void {
  lastFolder = undefined;
}

async function ask(window: BrowserWindow, defaultPath: string): Promise<string | undefined> {
  const ending = extname(defaultPath);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: [{ name: `${ending} files`, extensions: [ending.slice(1)] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return undefined;
  lastFolder = dirname(filePath);
  if (filePath.toLowerCase().endsWith(ending.toLowerCase())) return filePath;
  // On Linux the dialog adds no ending, so it has not asked about replacing the file that has one.
  const whole = filePath + ending;
  return existsSync(whole) ? ask(window, whole) : whole;
}
