import { Refusal } from '#contract/files.ts';
import { copyAndHash } from '#contract/saved/attachment.ts';

/** The bytes of the user's own tables, held once each. As blobs they are off the heap, and may be paged out. */
class Attachments {
  #byHash = new Map<string, Blob | Promise<Blob>>();

  /** Returns the hash to put in the experiment. */
  async add(bytes: BlobPart): Promise<string> {
    const { copy, hash } = await copyAndHash(new Blob([bytes]));
    this.#byHash.set(hash, copy);
    return hash;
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
