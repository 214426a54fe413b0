import { SAVED_WORK } from '#contract/files.ts';
import type { KnownFile } from '#contract/host.ts';
import { stampOf } from '#contract/saved/attachment.ts';
import { readSavedFile, writeSavedFile } from '#contract/saved/format.ts';
import { OPENING_WORK, tablesOf, type Work } from '#contract/saved/work.ts';
import { t } from '#contract/text.ts';
import { host } from '#renderer/state/host.ts';
import { messages } from '#renderer/state/messages.svelte.ts';
import { attachments } from './attachments.ts';
import { suggestedName } from './file-name.ts';
import { isSafe, substanceOf, type LastSave, type SaveStatus } from './last-save.ts';
import { leaving } from './leaving.svelte.ts';
import { attemptOpen, type Opener } from './pick.ts';
import { work } from './work.svelte.ts';
import { attemptWrite, tellOfDownload } from './writes.ts';

const NO_SAVE: LastSave = { fingerprint: substanceOf(OPENING_WORK), learner: '', via: 'disk' };

/** The file that the work belongs to. */
class CurrentFile {
  lastSave = $state.raw(NO_SAVE);
  /** Not autosaved: after a restart, Save asks where, so that the next person cannot write over this one's file. */
  #place?: KnownFile;
  #saving: Promise<unknown> = Promise.resolve();

  /** As far as the page knows, without a look at the disk. */
  readonly status: SaveStatus = $derived.by(() => {
    if (substanceOf(work.current) !== this.lastSave.fingerprint) return 'unsaved';
    return this.lastSave.name === undefined ? 'blank' : this.lastSave.via;
  });

  /** Anyone may have written over the file since, so this looks. */
  async checkStatus(): Promise<SaveStatus> {
    const { status, lastSave } = this;
    if (status !== 'disk') return status;
    const files = this.#place ? [this.#place] : await host.recentFiles();
    for (const file of files.filter(({ name }) => name === lastSave.name))
      if (lastSave.stamp !== undefined && (await host.stampOf(file)) === lastSave.stamp) return this.status;
    return 'missing';
  }

  /** True once the work is in a file, which a browser never tells. */
  save(): Promise<boolean> {
    return this.#inTurn(() => this.#write(this.#place));
  }

  saveAs(): Promise<boolean> {
    return this.#inTurn(() => this.#write(undefined));
  }

  /** Nothing changes until the whole file has been read and checked. */
  async open(name: string, contents: Blob, place: KnownFile | undefined, signal: AbortSignal): Promise<void> {
    const reading = Promise.all([readSavedFile(contents), place && stampOf(contents)]);
    const [opened, stamp] = await messages.during(t('files.opening', { name }), reading);
    await this.#saving;
    const status = await this.checkStatus();
    signal.throwIfAborted();
    if (!isSafe(status) && !(await leaving.confirm('open'))) return;
    for (const [hash, table] of opened.tables) attachments.add(hash, table);
    work.replace(opened.work);
    this.#belongTo(opened.work, { name, via: place ? 'disk' : 'picker', stamp }, place);
    if (place) await host.addRecentFile(place);
    messages.tell(t('files.opened', { name }));
  }

  openKnown(file: KnownFile): Promise<void> {
    return attemptOpen(file.name, async (signal) =>
      this.open(
        file.name,
        await messages.during(t('files.opening', { name: file.name }), host.read(file)),
        file,
        signal,
      ),
    );
  }

  /** Other work has taken the place of this one's. */
  reset(lastSave = NO_SAVE): void {
    this.lastSave = lastSave;
    this.#place = undefined;
  }

  async #inTurn(write: () => Promise<void>): Promise<boolean> {
    const earlier = this.#saving;

    await (this.#saving = attemptWrite(t('files.notSaved'), () => earlier.then(write)));
    return isSafe(await this.checkStatus());
  }

  async #write(file: KnownFile | undefined): Promise<void> {
    const [saved, last] = [work.current, this.lastSave];
    const entries = tablesOf(saved).map(async (hash) => [hash, await attachments.get(hash)] as const);
    const contents = writeSavedFile({ work: saved, tables: new Map(await Promise.all(entries)) });
    const name = suggestedName(saved.learner, last);
    // Under another name it is another person's work, and the last file is not theirs.
    const target = saved.learner === last.learner ? { name, file, stamp: last.stamp } : { name };
    const place = await messages.during(t('files.saving'), host.saveWork(target, contents));
    if (place === 'download') {
      this.#belongTo(saved, { name, via: 'download' }, undefined);
      tellOfDownload(name);
    } else if (place) {
      this.#belongTo(saved, { name: place.name, via: 'disk', stamp: await stampOf(contents) }, place);
      messages.tell(t('files.saved', { name: place.name, folder: place.folder }));
    }
  }

  #belongTo(saved: Work, file: Pick<LastSave, 'name' | 'via' | 'stamp'>, place: KnownFile | undefined): void {
    this.lastSave = { ...file, learner: saved.learner, fingerprint: substanceOf(saved) };
    this.#place = place;
  }
}

export const currentFile = new CurrentFile();

export const SAVED_WORK_OPENER: Opener = {
  ...SAVED_WORK,
  open: async (file, signal) => currentFile.open(file.name, file, await host.locate(file), signal),
};
