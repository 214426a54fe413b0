// What happens to a learner's work as the app starts, changes hands and closes.
import { OPENING_WORK } from '#contract/saved/work.ts';
import { t } from '#contract/text.ts';
import { host } from '#renderer/state/host.ts';
import { messages } from '#renderer/state/messages.svelte.ts';
import { autosave } from './autosave.svelte.ts';
import { currentFile } from './current-file.svelte.ts';
import { askAboutDrafts } from './drafts.svelte.ts';
import { isSafe } from './last-save.ts';
import { leaving } from './leaving.svelte.ts';
import { work } from './work.svelte.ts';
import { finishWrites, isOtherWorkSafe } from './writes.ts';

/** Time enough to open a double-clicked file before anything else is shown, unless it is large or needs an answer. */
const MOST_WAIT_MS = 150;

export async function resumeWork(): Promise<void> {
  await autosave.start();
  host.guardClosing({
    isSafe: () => (autosave.isUpToDate || isSafe(currentFile.status)) && isOtherWorkSafe(),
    prepare: prepareToClose,
  });
  host.onFileRequested(openRequestedFile);
  await Promise.race([openRequestedFile(), new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS))]);
}

export async function startNewLearner(): Promise<void> {
  if (!(await leaving.confirm('new-learner')) || !(await finishWrites())) return;
  const unwantedDrafts = await askAboutDrafts();
  if (!unwantedDrafts) return;
  await autosave.stop();
  work.replace(OPENING_WORK);
  currentFile.reset();
  await messages.attempt(t('files.notCleared'), async () => {
    await Promise.all(unwantedDrafts.map((key) => host.store.remove(key)));
    await host.forgetLearner();
    // A fresh page and worker hold nothing over, whatever a lab may have cached.
    location.reload();
  });
}

async function openRequestedFile(): Promise<void> {
  const file = await host.takeRequestedFile();
  if (file) await currentFile.openKnown(file);
}

async function prepareToClose(): Promise<boolean> {
  if (!(await finishWrites())) return false;
  await autosave.flush();
  return (
    autosave.problem === undefined || isSafe(await currentFile.checkStatus()) || leaving.confirm('close')
  );
}
