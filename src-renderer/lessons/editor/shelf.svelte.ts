// Drafts are kept in the store, each as the text of its file after a line that describes it.
import * as v from 'valibot';
import { DRAFT_KEY } from '#contract/host.ts';
import type { Draft } from '#contract/lessons/editing/draft.ts';
import { t } from '#contract/text.ts';
import { guardWork } from '#renderer/files/writes.ts';
import { host } from '#renderer/state/host.ts';
import { messages } from '#renderer/state/messages.svelte.ts';

/** As for the autosave, a change is written at once, and then no more often than this. */
const REST_MS = 400;
const LONGEST_LABEL = 2000;
/** Not what is left of a write that was killed. */
const KEY = new RegExp(`^${DRAFT_KEY}\\w+$`);

const LabelSchema = v.object({
  title: v.string(),
  isAssignment: v.boolean(),
  steps: v.number(),
  time: v.number(),
});

export type Label = v.InferOutput<typeof LabelSchema> & { key: string };

class Shelf {
  /** The newest first. */
  labels = $state.raw<Label[]>([]);
  /** Why drafts are not being kept, if they are not. */
  problem = $state<string>();

  /** Those that the store does not have yet. */
  readonly #waiting = new Map<string, { draft: Draft; label: Label }>();
  #queue: Promise<unknown> = Promise.resolve();
  #isResting = false;
  /** The user has been told that what is waiting cannot be kept. */
  #mayLose = false;

  constructor() {
    guardWork({ isSafe: () => this.#waiting.size === 0, prepare: () => this.#prepareToClose() });
  }

  async list(): Promise<void> {
    await this.#queue;
    const keys = (await host.store.keys().catch(() => [])).filter((key) => KEY.test(key));
    const stored = await Promise.all(keys.filter((key) => !this.#waiting.has(key)).map(labelAt));
    const waiting = [...this.#waiting.values()].map(({ label }) => label);
    this.labels = [...waiting, ...stored].toSorted((a, b) => b.time - a.time);
  }

  async textOf(key: string): Promise<string> {
    const text = this.#waiting.get(key)?.draft.text;
    return text ?? (await (await host.store.read(key)).text()).replace(/^[^\n]*\n/, '');
  }

  keep(key: string, draft: Draft): void {
    const { isAssignment, file } = draft;
    const label = {
      key,
      title: file.title.slice(0, 200),
      isAssignment,
      steps: file.steps.length,
      time: Date.now(),
    };
    this.#waiting.set(key, { draft, label });
    this.#mayLose = false;
    void this.#writeAndRest();
  }

  async remove(key: string): Promise<void> {
    const wasUnkept = this.#waiting.delete(key) && this.problem !== undefined;
    await this.#queue;
    const removal = host.store.remove(key);
    await (wasUnkept
      ? removal.catch(() => undefined)
      : messages.attempt(t('editor.notDeleted'), () => removal));
    await this.list();
  }

  async #writeAndRest(): Promise<void> {
    if (this.#isResting) return;
    this.#isResting = true;
    do {
      await this.#flush();
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    } while (this.#waiting.size > 0 && this.problem === undefined);
    this.#isResting = false;
  }

  #flush(): Promise<unknown> {
    return (this.#queue = this.#queue.then(async () => {
      try {
        for (const [key, entry] of [...this.#waiting]) {
          await host.store.write(key, new Blob([JSON.stringify(entry.label), '\n', entry.draft.text]));
          if (this.#waiting.get(key) === entry) this.#waiting.delete(key);
        }
        this.problem = undefined;
      } catch (error) {
        this.problem = (error as Error).message;
      }
    }));
  }

  async #prepareToClose(): Promise<boolean> {
    await this.#flush();
    if (this.problem === undefined || this.#mayLose) return true;
    messages.warn(t('editor.notKept.closing'));
    this.#mayLose = true;
    return false;
  }
}

/** A draft whose label is damaged is still listed, so that it can be opened or deleted. */
async function labelAt(key: string): Promise<Label> {
  try {
    const [line] = (await (await host.store.read(key)).slice(0, LONGEST_LABEL).text()).split('\n');
    return { ...v.parse(LabelSchema, JSON.parse(line)), key };
  } catch {
    return { key, title: '', isAssignment: false, steps: 0, time: 0 };
  }
}

export const shelf = new Shelf();
