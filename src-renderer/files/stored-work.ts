// The autosave's parts in the store. A table has its own, so that it is written once however often the rest changes.
import * as v from 'valibot';
import { Refusal } from '#contract/files.ts';
import { DRAFT_KEY, type Store } from '#contract/host.ts';
import { checkedTable, readWork, writeSavedFile } from '#contract/saved/format.ts';
import type { Work } from '#contract/saved/work.ts';
import { message } from '#contract/text.ts';
import { LastSaveSchema, type LastSave } from './last-save.ts';

const WORK = 'work.shrinkbox';
const LAST_SAVE = 'last-save.json';
const SET_ASIDE = 'set-aside-';
const tableKey = (hash: string): string => `table-${hash}`;

export interface Snapshot {
  work: Work;
  lastSave: LastSave;
}

export class StoredWork {
  readonly #store: Store;
  /** What is there, but for drafts and the copies set aside. */
  #keys = new Set<string>();
  #lastSave?: LastSave;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Comes before all else, and fails if the store cannot be used. True if it has work in it. */
  async open(): Promise<boolean> {
    const isOurs = (key: string): boolean => !key.startsWith(SET_ASIDE) && !key.startsWith(DRAFT_KEY);
    this.#keys = new Set((await this.#store.keys()).filter(isOurs));
    return this.#keys.has(WORK);
  }

  async read(): Promise<{ work: Work; lastSave?: LastSave }> {
    const [work, lastSave] = await Promise.all([
      this.#store.read(WORK).then(readWork),
      // Without it the work counts as unsaved, which is the safe side.
      this.#readLastSave().catch(() => undefined),
    ]);
    return { work, lastSave };
  }

  hasTable(hash: string): boolean {
    return this.#keys.has(tableKey(hash));
  }

  async readTable(hash: string): Promise<Blob> {
    if (!this.hasTable(hash)) throw new Refusal(message('cause.stopped'));
    return checkedTable(await this.#store.read(tableKey(hash)), hash);
  }

  /** All but the tables. */
  async write({ work, lastSave }: Snapshot): Promise<void> {
    await this.#put(WORK, writeSavedFile({ work, tables: new Map() }));
    if (lastSave !== this.#lastSave) await this.#put(LAST_SAVE, new Blob([JSON.stringify(lastSave)]));
    this.#lastSave = lastSave;
  }

  writeTable(hash: string, contents: Blob): Promise<void> {
    return this.#put(tableKey(hash), contents);
  }

  /** Removes other tables, and what is left of a write that was killed. What will not go is tried at the next start. */
  async removeAllBut(hashes: string[]): Promise<void> {
    const needed = [WORK, LAST_SAVE, ...hashes.map(tableKey)];
    for (const key of [...this.#keys].filter((key) => !needed.includes(key))) {
      this.#keys.delete(key);
      await this.#store.remove(key).catch(() => undefined);
    }
  }

  async setAside(): Promise<void> {
    const time = new Date().toISOString().replaceAll(':', '-');
    for (const key of this.#keys) await this.#store.rename(key, `${SET_ASIDE}${time}-${key}`);
    this.#keys.clear();
    this.#lastSave = undefined;
  }

  async #readLastSave(): Promise<LastSave> {
    return v.parse(LastSaveSchema, JSON.parse(await (await this.#store.read(LAST_SAVE)).text()));
  }

  async #put(key: string, contents: Blob): Promise<void> {
    await this.#store.write(key, contents);
    this.#keys.add(key);
  }
}
