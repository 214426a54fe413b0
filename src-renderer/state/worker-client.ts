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
}

type Link = Pick<Host, 'sendToWorker' | 'onWorkerMessage'>;

/** Typed calls to the worker. Calls that a dying worker took with it are put to the next one. */
export class WorkerClient {
  readonly #link: Link;
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;

  constructor(link: Link) {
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
    const listener = this.#pending.get(message.id)?.listener;
    if (message.kind === 'progress') return listener?.onProgress?.(message.fraction);
    this.#pending.delete(message.id);
    if (message.kind === 'reply') listener?.onReply(message.reply as Reply<CallName>);
    else listener?.onRefusal(message.message);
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
