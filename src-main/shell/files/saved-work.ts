import type { BrowserWindow } from 'electron';
import { isOfKind, SAVED_WORK } from '#contract/files.ts';
import { answerPage } from '../gateway.ts';
import { chooseDestination, forgetDestination } from './destination.ts';
import { addRecentPath, forgetFiles, know, pathOf, recentPaths } from './known-files.ts';
import { emptyShelf } from './shelf.ts';
import { piecesOf } from './transfers.ts';
import { writeWhole } from './write.ts';

export function setUpSavedWork(window: BrowserWindow): void {
  answerPage(window, 'saveWork', async (target, upload) => {
    const path = typeof target === 'string' ? await chooseDestination(window, target) : pathOf(target);
    if (path === undefined) return undefined;
    await writeWhole(path, piecesOf(upload));
    await addRecentPath(path);
    return know(path);
  });
  answerPage(window, 'locate', (path) => (isOfKind(path, SAVED_WORK) ? know(path) : undefined));
  answerPage(window, 'recentFiles', async () => (await recentPaths()).map(know));
  answerPage(window, 'addRecentFile', (file) => addRecentPath(pathOf(file)));
  answerPage(window, 'forgetLearner', async () => {
    forgetDestination();
    await Promise.all([forgetFiles(), emptyShelf()]);
  });
}
