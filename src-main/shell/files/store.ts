import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { Refusal } from '#contract/files.ts';
import { DRAFT_KEY } from '#contract/host.ts';
import { message } from '#contract/text.ts';
import { answerPage } from '../gateway.ts';
import { isProfileReadOnly, removeFromProfile } from '../profile.ts';
import { piecesOf } from './transfers.ts';
import { writeWhole } from './write.ts';

const PLAIN_NAME = /^\w[\w.-]*$/;
const FOLDERS = { work: 'autosave', drafts: 'drafts' };

const inProfile = (name: string): string => join(app.getPath('userData'), name);
const folders = (): string[] => Object.values(FOLDERS).map(inProfile);

export function setUpStore(window: BrowserWindow): void {
  answerPage(window, 'storeKeys', async () => {
    await makeFolders();
    const names = await Promise.all(folders().map((folder) => readdir(folder)));
    return names.flat().filter((name) => PLAIN_NAME.test(name));
  });
  answerPage(window, 'storeWrite', async (key, upload) => {
    await makeFolders();
    await writeWhole(storePath(key), piecesOf(upload));
  });
  answerPage(window, 'storeRename', (key, newKey) => rename(storePath(key), storePath(newKey)));
  answerPage(window, 'storeRemove', (key) => rm(storePath(key), { force: true, recursive: true }));
}

export function storePath(key: string): string {
  if (!PLAIN_NAME.test(key)) throw new Refusal(message('cause.badKey', { key }));
  return join(inProfile(key.startsWith(DRAFT_KEY) ? FOLDERS.drafts : FOLDERS.work), key);
}

export function emptyStore(): Promise<void> {
  return removeFromProfile(FOLDERS.work);
}

async function makeFolders(): Promise<void> {
  // The folder that stands in for it is temporary, so work kept there would only seem safe.
  if (isProfileReadOnly()) throw new Refusal(message('cause.readOnlyProfile'));
  for (const folder of folders()) await mkdir(folder, { recursive: true });
}
