import { t } from '#contract/text.ts';
import { messages } from '#renderer/state/messages.svelte.ts';
import { worker } from '#renderer/state/worker.ts';
import type { Job } from './marking/mark-class.ts';

/** With no graphics card, drawing each small step would take longer than the work. */
const PROGRESS_EVERY_MS = 250;

/** Runs one long job at a time, and tells how far it is. */
export class Runner {
  progress = $state.raw<{ text: string; share?: number }>();
  #current?: AbortController;

  /** Undefined if it was stopped, or failed with a warning. */
  async run<Result>(work: (job: Job) => Promise<Result>): Promise<Result | undefined> {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    this.progress = { text: '' };
    let shownAt = -Infinity;
    const onProgress: Job['onProgress'] = (stage, done, count) => {
      if (signal.aborted || performance.now() < shownAt + PROGRESS_EVERY_MS) return;
      shownAt = performance.now();
      this.progress = { text: t(`desk.progress.${stage}`, { done: done + 1, count }), share: done / count };
    };
    const result = await work({
      ask: (name, request) => worker.ask(name, request),
      signal,
      onProgress,
    }).catch(
      ({ message }: Error) => void (signal.aborted || messages.warn(`${t('desk.failed')} ${message}`)),
    );
    if (signal.aborted) return undefined;
    this.progress = undefined;
    return result;
  }

  stop(): void {
    this.#current?.abort();
    this.progress = undefined;
  }
}
