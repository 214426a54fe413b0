import { Refusal } from '#contract/files.ts';
import { hashOf } from '#contract/saved/attachment.ts';

/** The bytes of the user's own tables, held once each. As blobs they are off the heap, and may be paged out. */
class Attachments {
  readonly #byHash = new Map<string, Promise<Blob>>();

  /** Returns the hash to put in the experiment. */
  async add(bytes: Uint8Array<ArrayBuffer> | ArrayBuffer): Promise<string> {
    const contents = new Blob([bytes]);
    const hash = await hashOf(contents);
    this.#byHash.set(hash, Promise.resolve(contents));
    return hash;
  }

  async get(hash: string): Promise<Blob> {
    const contents = await this.#byHash.get(hash);
    if (!contents) throw new Refusal('The table is no longer here. Open its file again.');
    return contents;
  }
}

export const attachments = new Attachments();
