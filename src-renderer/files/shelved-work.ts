// The autosave's parts on the shelf. A table has its own, so that it is written once however often the rest changes.
import * as v from 'valibot';
import type { Shelf } from '#contract/host.ts';
import { checkedTable, readWork, writeSavedFile } from '#contract/saved/format.ts';
import { attachmentsOf, type Work } from '#contract/saved/work.ts';

const WORK = 'work.shrinkbox';
const LAST_SAVE = 'last-save.json';
const SET_ASIDE = 'set-aside-';
const tableKey = (hash: string): string => `table-${hash}`;

const LastSaveSchema = v.object({ name: v.optional(v.string()), fingerprint: v.string() });

/** The file that the work was last saved to or opened from, and what it held then. */
export type LastSave = v.InferOutput<typeof LastSaveSchema>;

export interface Snapshot {
  work: Work;
  lastSave: LastSave;
}

export class ShelvedWork {
  readonly #shelf: Shelf;
  /** What is there, but for the copies set aside. */
  #keys = new Set<string>();
  #lastSave?: LastSave;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** Comes before all else, and fails if the shelf cannot be used. True if it has work on it. */
  async open(): Promise<boolean> {
    this.#keys = new Set((await this.#shelf.keys()).filter((key) => !key.startsWith(SET_ASIDE)));
    return this.#keys.has(WORK);
  }

  async read(): Promise<{ work: Work; lastSave?: LastSave }> {
    const [work, lastSave] = await Promise.all([
      this.#shelf.read(WORK).then(readWork),
      // Without it the work counts as unsaved, which is the safe side.
      this.#readLastSave().catch(() => undefined),
    ]);
    return { work, lastSave };
  }

  async readTable(hash: string): Promise<Blob> {
    return checkedTable(await this.#shelf.read(tableKey(hash)), hash);
  }

  /** In an order that leaves a whole state behind, wherever it is stopped. */
  async write({ work, lastSave }: Snapshot, tableOf: (hash: string) => Promise<Blob>): Promise<void> {
    const hashes = attachmentsOf(work.experiment);
    for (const hash of hashes) {
      if (!this.#keys.has(tableKey(hash))) await this.#put(tableKey(hash), await tableOf(hash));
    }
    await this.#put(WORK, writeSavedFile({ work, tables: new Map() }));
    if (lastSave !== this.#lastSave) await this.#put(LAST_SAVE, new Blob([JSON.stringify(lastSave)]));
    this.#lastSave = lastSave;
    const needed = [WORK, LAST_SAVE, ...hashes.map(tableKey)];
    for (const key of [...this.#keys].filter((key) => !needed.includes(key))) {
      this.#keys.delete(key);
      await this.#shelf.remove(key);
    }
  }

  async setAside(): Promise<void> {
    const time = new Date().toISOString().replaceAll(':', '-');
    for (const key of this.#keys) await this.#shelf.rename(key, `${SET_ASIDE}${time}-${key}`);
    this.#keys.clear();
  }

  async #readLastSave(): Promise<LastSave> {
    return v.parse(LastSaveSchema, JSON.parse(await (await this.#shelf.read(LAST_SAVE)).text()));
  }

  async #put(key: string, contents: Blob): Promise<void> {
    await this.#shelf.write(key, contents);
    this.#keys.add(key);
  }
}
