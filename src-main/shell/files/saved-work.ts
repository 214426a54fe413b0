import { openAsBlob } from 'node:fs';
import type { BrowserWindow } from 'electron';
import { isOfKind, Refusal, SAVED_WORK } from '#contract/files.ts';
import type { KnownFile } from '#contract/host.ts';
import { stampOf } from '#contract/saved/attachment.ts';
import { message } from '#contract/text.ts';
import { answerPage } from '../gateway.ts';
import { chooseDestination, forgetDestination } from './destination.ts';
import { addRecentPath, forgetFiles, know, pathOf, recentPaths } from './known-files.ts';
import { emptyStore } from './store.ts';
import { piecesOf } from './transfers.ts';
import { writeWhole } from './write.ts';

export function setUpSavedWork(window: BrowserWindow): void {
  answerPage(window, 'saveWork', async ({ name, file, stamp }, upload) => {
    const isOwn = async (path: string): Promise<boolean> =>
      stamp !== undefined && (await stampAt(path).catch(() => undefined)) === stamp;

    /** A classmate may save to the same file while this is being written. */
    async function* whileOwn(path: string): AsyncGenerator<Uint8Array> {
      yield* piecesOf(upload);
      if (!(await isOwn(path))) throw new Refusal(message('cause.changed'));
    }

    const own = file && (await isOwn(pathOf(file))) ? pathOf(file) : undefined;
    const path = own ?? (await chooseDestination(window, name, isOwn));
    if (path === undefined) return undefined;
    await writeWhole(path, own ? whileOwn(own) : piecesOf(upload));
    await addRecentPath(path);
    return know(path);
  });
  answerPage(window, 'stampOf', (file) => stampOfKnown(file).catch(() => undefined));
  answerPage(window, 'locate', (path) => (isOfKind(path, SAVED_WORK) ? know(path) : undefined));
  answerPage(window, 'recentFiles', async () => (await recentPaths()).map(know));
  answerPage(window, 'addRecentFile', (file) => addRecentPath(pathOf(file)));
  answerPage(window, 'forgetLearner', async () => {
    forgetDestination();
    await Promise.all([forgetFiles(), emptyStore()]);
  });
}

const stampAt = async (path: string): Promise<string> => stampOf(await openAsBlob(path));

const stampOfKnown = async (file: KnownFile): Promise<string> => stampAt(pathOf(file));
