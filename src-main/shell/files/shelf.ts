import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { Refusal } from '#contract/files.ts';
import { answerPage } from '../gateway.ts';
import { isProfileReadOnly } from '../profile.ts';
import { piecesOf } from './transfers.ts';
import { writeWhole } from './write.ts';

const PLAIN_NAME = /^\w[\w.-]*$/;

const folder = (): string => join(app.getPath('userData'), 'autosave');

export function setUpShelf(window: BrowserWindow): void {
  answerPage(window, 'shelfKeys', async () => {
    await makeFolder();
    return (await readdir(folder())).filter((name) => PLAIN_NAME.test(name));
  });
  answerPage(window, 'shelfWrite', async (key, upload) => {
    await makeFolder();
    await writeWhole(shelfPath(key), piecesOf(upload));
  });
  answerPage(window, 'shelfRename', (key, newKey) => rename(shelfPath(key), shelfPath(newKey)));
  answerPage(window, 'shelfRemove', (key) => rm(shelfPath(key), { force: true, recursive: true }));
}

export function shelfPath(key: string): string {
  if (!PLAIN_NAME.test(key)) throw new Refusal(`“${key}” is no name for a part of the autosave.`);
  return join(folder(), key);
}

export function emptyShelf(): Promise<void> {
  return rm(folder(), { force: true, recursive: true, maxRetries: 3 });
}

async function makeFolder(): Promise<void> {
  // The folder that stands in for it is temporary, so work kept there would only seem safe.
  if (isProfileReadOnly()) throw new Refusal('Its settings folder on this computer is read-only.');
  await mkdir(folder(), { recursive: true });
}
