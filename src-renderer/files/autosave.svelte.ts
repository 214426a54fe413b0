import { OPENING_WORK, tablesOf, type Work } from '#contract/saved/work.ts';
import { t } from '#contract/text.ts';
import { host } from '#renderer/state/host.ts';
import { messages } from '#renderer/state/messages.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { startTimeline } from '#renderer/state/timeline.ts';
import { attachments } from './attachments.ts';
import { currentFile } from './current-file.svelte.ts';
import { substanceOf } from './last-save.ts';
import { tableName, withoutCarriedTable, withoutTable } from './own-tables.ts';
import { StoredWork, type Snapshot } from './stored-work.ts';
import { TableAutosave } from './table-autosave.svelte.ts';
import { work } from './work.svelte.ts';

/** A change is written at once, and then no more often than this, so a drag costs a few small writes. */
const REST_MS = 400;
const REST_AFTER_FAILURE_MS = 5000;

const warn = (problem: string): void => messages.warn(t('autosave.advice', { problem }));

/** Whose work the autosave is to hold. */
export type Keeping = 'stored' | 'present';

class Autosave {
  /** Set while the user is being asked, and takes the answer. */
  choose = $state.raw<(keeping: Keeping | undefined) => void>();

  readonly #stored = new StoredWork(host.store);
  readonly #tables = new TableAutosave(this.#stored, warn);
  readonly #latest: Snapshot = $derived({ work: work.current, lastSave: currentFile.lastSave });
  #written = $state.raw<Snapshot>();
  #phase = $state<'starting' | 'on' | 'off'>('starting');
  #problem = $state<string>();
  #isResting = false;
  /** One thing at a time is done to the stored work. */
  #queue: Promise<unknown> = Promise.resolve();

  /** Why the work is not being kept, if it is not. */
  get problem(): string | undefined {
    return this.#problem ?? this.#tables.problem;
  }

  get isUpToDate(): boolean {
    const hasTables = tablesOf(work.current).every((hash) => this.#stored.hasTable(hash));
    return this.#phase === 'on' && this.#written === this.#latest && hasTables;
  }

  /** Brings back the last state, and keeps every later one. It waits neither for a table nor for another tab. */
  start(): Promise<void> {
    $effect.root(() => {
      $effect(() => {
        if (this.#isDue) void this.#writeAndRest();
      });
    });
    return new Promise((resolve) => {
      const onWait = (): void => resolve(this.#report(t('autosave.waiting')));
      void this.#guard(() => host.store.claim(onWait).then(() => this.#takeOver())).then(resolve);
    });
  }

  /** Writes all that it can, and gives a table that failed another try. */
  async flush(): Promise<void> {
    await this.#inTurn(() => this.#write());
    if (this.#phase === 'on') await this.#tables.flush();
  }

  /** Resolves once nothing more will be written. */
  async stop(): Promise<void> {
    this.#phase = 'off';
    this.#problem = t('autosave.off');
    await Promise.all([this.#queue, this.#tables.pause()]);
  }

  get #isDue(): boolean {
    return this.#phase === 'on' && this.#written !== this.#latest;
  }

  /** The store may come to this page long after it has started, and by then both may have work. */
  async #takeOver(): Promise<void> {
    const found = (await this.#stored.open())
      ? await this.#stored.read().catch((error) => this.#setAside(error))
      : undefined;
    if (this.#phase === 'off') return;
    const waiting = messages.shown.find(({ text }) => text.includes(t('autosave.waiting')));
    if (waiting) messages.dismiss(waiting);

    const isBlank = currentFile.status === 'blank';
    const differs = (other: Work): boolean =>
      found !== undefined && substanceOf(found.work) !== substanceOf(other);
    const isAtStake = differs(work.current) && differs(OPENING_WORK);
    const keeping = isBlank ? 'stored' : isAtStake ? await this.#ask() : 'present';
    if (!keeping) throw new Error(t('cause.otherWork'));
    if (found && keeping === 'stored') this.#restore(found);
    if (isBlank) this.#written = this.#latest;
    this.#problem = undefined;
    this.#phase = 'on';
  }

  #ask(): Promise<Keeping | undefined> {
    return new Promise<Keeping | undefined>((resolve) => (this.choose = resolve)).finally(
      () => (this.choose = undefined),
    );
  }

  #restore(found: Pick<Snapshot, 'work'> & Partial<Snapshot>): void {
    for (const hash of tablesOf(found.work)) {
      const table = this.#stored.readTable(hash);
      attachments.add(hash, table);
      const reading = table.catch((error) =>
        this.#inTurn(() => this.#guard(() => this.#loseTable(hash, error))),
      );
      this.#tables.waitFor(reading);
    }
    work.replace(found.work);
    currentFile.reset(found.lastSave);
  }

  async #setAside({ message }: Error): Promise<undefined> {
    await this.#stored.setAside();
    messages.warn(t('autosave.setAside', { cause: message }));
  }

  async #loseTable(hash: string, { message }: Error): Promise<void> {
    const name = tableName(work.current, hash);
    // A file that has been opened since may have brought other work, or a sound copy.
    if (name !== undefined && !(await attachments.get(hash).catch(() => undefined))) {
      work.returnToFreePlay();
      session.show(startTimeline(withoutTable(session.experiment, hash)));
      work.amend({ lessons: withoutCarriedTable(work.parts.lessons, hash) });
      messages.warn(t('autosave.tableLost', { name, cause: message }));
    }
    void this.#tables.pause();
    await this.#stored.setAside();
    // The store is empty now, so all is written afresh.
    this.#written = undefined;
  }

  /** If what is in the store can be neither read nor moved, nothing may be written over it. */
  async #guard(action: () => Promise<void>): Promise<void> {
    await action().catch(({ message }: Error) => {
      this.#phase = 'off';
      this.#problem = undefined;
      this.#report(t('autosave.failed', { cause: message }));
    });
  }

  #inTurn(action: () => Promise<void>): Promise<unknown> {
    return (this.#queue = this.#queue.then(action));
  }

  async #writeAndRest(): Promise<void> {
    if (this.#isResting) return;
    this.#isResting = true;
    while (this.#isDue) {
      await this.#inTurn(() => this.#write());
      const restMs = this.#problem ? REST_AFTER_FAILURE_MS : REST_MS;
      await new Promise((resolve) => setTimeout(resolve, restMs));
    }
    this.#isResting = false;
  }

  /** The work goes ahead of its table, so that wherever this is stopped, the next start can name what is missing. */
  async #write(): Promise<void> {
    if (!this.#isDue) return;
    const snapshot = this.#latest;
    try {
      await this.#stored.write(snapshot);
      this.#written = snapshot;
      if (this.#phase !== 'on') return;
      this.#problem = undefined;
      this.#tables.keep(tablesOf(snapshot.work));
    } catch (error) {
      this.#report(t('autosave.failed', { cause: (error as Error).message }));
    }
  }

  #report(problem: string): void {
    if (this.#problem === undefined) warn(problem);
    this.#problem = problem;
  }
}

export const autosave = new Autosave();
