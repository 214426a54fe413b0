import { Refusal } from '#contract/files.ts';
import type { HashedCopy } from '#contract/saved/attachment.ts';

/** The bytes of the user's own tables, held once each. As blobs they are off the heap, and may be paged out. */
class Attachments {
  #byHash = new Map<string, Blob | Promise<Blob>>();

  /** Keeps the copy of a file that has already been read once, and so has a hash. */
  async add(hash: string, taking: Promise<HashedCopy>): Promise<void> {
    const earlier = this.#byHash.get(hash);
    // A file that has changed or gone since it was picked may fail to be read at all.
    const copying = taking
      .catch(() => undefined)
      .then((taken) => {
        if (taken?.hash !== hash) throw new Refusal('It changed while it was being read. Open it again.');
        return taken.copy;
      });
    // A failure must not cost the work on screen its own copy of the same table.
    const kept = earlier ? copying.catch(() => earlier) : copying;
    this.#byHash.set(hash, kept);
    await kept;
  }

  async get(hash: string): Promise<Blob> {
    const contents = await this.#byHash.get(hash);
    if (!contents) throw new Refusal('The table is no longer here. Open its file again.');
    return contents;
  }

  /** Lets go of all others. A table may still be on its way. */
  replace(tables: Iterable<[hash: string, Blob | Promise<Blob>]>): void {
    this.#byHash = new Map(tables);
  }
}

export const attachments = new Attachments();
