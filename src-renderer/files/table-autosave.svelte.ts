import { t } from '#contract/text.ts';
import { attachments } from './attachments.ts';
import { tableName } from './own-tables.ts';
import type { StoredWork } from './stored-work.ts';
import { work } from './work.svelte.ts';

/** Keeps the store's tables in step with its work. They take their own turns, so a slow or failing one holds up nothing. */
export class TableAutosave {
  problem = $state<string>();

  readonly #stored: StoredWork;
  readonly #warn: (problem: string) => void;
  #queue: Promise<unknown> = Promise.resolve();
  #wanted?: string[];

  constructor(stored: StoredWork, warn: (problem: string) => void) {
    this.#stored = stored;
    this.#warn = warn;
  }

  /** Does nothing if they are the same as last time, so a table that does not fit is not tried at every change. */
  keep(hashes: string[]): void {
    if (hashes.join() === this.#wanted?.join()) return;
    this.#wanted = hashes;
    void this.flush();
  }

  /** Also gives a table that failed another try. */
  flush(): Promise<unknown> {
    return (this.#queue = this.#queue.then(() => this.#write()));
  }

  /** Nothing is written or removed until `task` is over. */
  waitFor(task: Promise<unknown>): void {
    this.#queue = Promise.all([this.#queue, task]);
  }

  /** Resolves once nothing more will be written, until the next `keep`. */
  pause(): Promise<unknown> {
    this.#wanted = undefined;
    return this.#queue;
  }

  async #write(): Promise<void> {
    const hashes = this.#wanted;
    if (!hashes) return;
    await this.#stored.removeAllBut(hashes);
    for (const hash of hashes.filter((hash) => !this.#stored.hasTable(hash))) {
      try {
        await this.#stored.writeTable(hash, await attachments.get(hash));
      } catch (error) {
        const name = tableName(work.current, hash);
        if (name === undefined) continue;
        const isNews = this.problem === undefined;
        this.problem = t('autosave.tableFailed', { name, cause: (error as Error).message });
        if (isNews) this.#warn(this.problem);
        return;
      }
    }
    this.problem = undefined;
  }
}
