import { dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { safeFileName } from '#contract/files.ts';

let lastFolder: string | undefined;

/** Asks the user where to put a file. Undefined if they cancel. */
export async function chooseDestination(window: BrowserWindow, name: string): Promise<string | undefined> {
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder ?? app.getPath('documents'), safeFileName(name)),
    filters: [{ name: `.${extension} files`, extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return undefined;
  lastFolder = dirname(filePath);
  return filePath;
}
