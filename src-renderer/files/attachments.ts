import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { Refusal } from '#contract/files.ts';
import { message } from '#contract/text.ts';

/** The bytes of the user's own tables, held once each. As blobs they are off the heap, and may be paged out. */
class Attachments {
  readonly #byHash = new SvelteMap<string, Blob | Promise<Blob>>();
  readonly #holds = new SvelteSet<{ hash: string }>();

  /** It may still be on its way. It is released unless something refers to it by the next update of the page. */
  add(hash: string, contents: Blob | Promise<Blob>): void {
    this.#byHash.set(hash, contents);
  }

  /** For a table that no work refers to. It stays until the function that this returns is called. */
  hold(hash: string, contents: Blob | Promise<Blob>): () => void {
    const hold = { hash };
    this.#holds.add(hold);
    this.add(hash, contents);
    return () => void this.#holds.delete(hold);
  }

  async get(hash: string): Promise<Blob> {
    const contents = await this.#byHash.get(hash);
    if (!contents) throw new Refusal(message('cause.tableGone'));
    return contents;
  }

  /** Releases all others, and gives their hashes. */
  keepOnly(hashes: string[]): string[] {
    const needed = [...hashes, ...[...this.#holds].map(({ hash }) => hash)];
    const unused = [...this.#byHash.keys()].filter((hash) => !needed.includes(hash));
    for (const hash of unused) this.#byHash.delete(hash);
    return unused;
  }
}

export const attachments = new Attachments();
