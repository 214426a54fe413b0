import type { CallName, Reply, Request } from '#contract/calls.ts';
import type { Host } from '#contract/host.ts';
import type { FromWorker, ToWorker } from '#contract/messages.ts';

/** A call that is under way each time the worker dies is probably what kills it. */
const MOST_RESTARTS = 3;

export interface Listener<Name extends CallName> {
  onReply(reply: Reply<Name>): void;
  onRefusal(message: string): void;
  onProgress?(fraction: number): void;
}

interface Pending {
  message: ToWorker;
  listener: Listener<CallName>;
  restarts: number;
  /** The hash of the file that it is waiting for. */
  awaits?: string;
}

type Link = Pick<Host, 'sendToWorker' | 'sendFileToWorker' | 'onWorkerMessage'>;

/**
 * Typed calls to the worker. Calls that a dying worker took with it are put to the next one, and a worker is
 * sent a file when a call first needs it.
 */
export class WorkerClient {
  readonly #link: Link;
  readonly #pending = new Map<number, Pending>();
  readonly #fileOf: (hash: string) => Promise<Blob>;
  readonly #sending = new Set<string>();
  #lastId = 0;

  constructor(link: Link, fileOf: (hash: string) => Promise<Blob>) {
    this.#fileOf = fileOf;
    this.#link = link;
    link.onWorkerMessage((message) => this.#receive(message));
  }

  /** Returns a function that cancels the call. */
  start<Name extends CallName>(name: Name, request: Request<Name>, listener: Listener<Name>): () => void {
    const id = ++this.#lastId;
    const message: ToWorker = { kind: 'call', id, name, request };
    this.#pending.set(id, { message, listener, restarts: 0 });
    this.#link.sendToWorker(message);
    return () => {
      if (this.#pending.delete(id)) this.#link.sendToWorker({ kind: 'cancel', id });
    };
  }

  /** Rejects with a sentence for the user. */
  ask<Name extends CallName>(name: Name, request: Request<Name>): Promise<Reply<Name>> {
    return new Promise((resolve, reject) => {
      this.start(name, request, { onReply: resolve, onRefusal: (message) => reject(new Error(message)) });
    });
  }

  #receive(message: FromWorker): void {
    if (message.kind === 'restarted') return this.#askAgain();
    if (message.kind === 'missing') return void this.#supply(message.id, message.hash);
    const listener = this.#pending.get(message.id)?.listener;
    if (message.kind === 'progress') return listener?.onProgress?.(message.fraction);
    this.#pending.delete(message.id);
    if (message.kind === 'reply') listener?.onReply(message.reply as Reply<CallName>);
    else listener?.onRefusal(message.message);
  }

  async #supply(id: number, hash: string): Promise<void> {
    const asker = this.#pending.get(id);
    if (!asker) return;
    asker.awaits = hash;
    if (this.#sending.has(hash)) return;
    const waiting = (): [number, Pending][] => [...this.#pending].filter(([, { awaits }]) => awaits === hash);
    this.#sending.add(hash);
    try {
      await this.#link.sendFileToWorker(await this.#fileOf(hash), hash);
      for (const [, pending] of waiting()) {
        pending.awaits = undefined;
        this.#link.sendToWorker(pending.message);
      }
    } catch (error) {
      for (const [id] of waiting()) this.#receive({ kind: 'refusal', id, message: (error as Error).message });
    }
    this.#sending.delete(hash);
  }

  #askAgain(): void {
    for (const [id, pending] of [...this.#pending]) {
      if (++pending.restarts < MOST_RESTARTS) {
        this.#link.sendToWorker(pending.message);
      } else {
        const message =
          'This calculation keeps stopping, perhaps for want of memory. Your work is unchanged.';
        this.#receive({ kind: 'refusal', id, message });
      }
    }
  }
}
