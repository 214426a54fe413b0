import type { CallName, Reply, Request } from '#contract/calls.ts';
import type { Host } from '#contract/host.ts';
import type { FromWorker, ToWorker } from '#contract/messages.ts';
import { message, say, type Locale } from '#contract/text.ts';

/** A call that is under way each time the worker dies is probably what kills it. */
const MOST_RESTARTS = 3;

export interface Listener<Name extends CallName> {
  onReply(reply: Reply<Name>): void;
  onRefusal(message: string): void;
  onProgress?(fraction: number, draft?: Reply<Name>): void;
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
  readonly #sending = new Map<string, Promise<unknown>>();
  #lastId = 0;
  #locale?: ToWorker;

  constructor(link: Link, fileOf: (hash: string) => Promise<Blob>) {
    this.#fileOf = fileOf;
    this.#link = link;
    link.onWorkerMessage((message) => this.#receive(message));
  }

  get isIdle(): boolean {
    return this.#pending.size === 0;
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

  /** For the words and numbers that the worker writes itself. */
  setLocale(locale: Locale): void {
    this.#locale = { kind: 'locale', locale };
    this.#link.sendToWorker(this.#locale);
  }

  /** Has the worker drop a file, once any sending of it is over. */
  release(hash: string): void {
    const release = (): void => this.#link.sendToWorker({ kind: 'release', hash });
    void Promise.resolve(this.#sending.get(hash)).then(release);
  }

  #receive(message: FromWorker): void {
    if (message.kind === 'restarted') return this.#askAgain();
    if (message.kind === 'missing') return this.#supply(message.id, message.hash);
    const listener = this.#pending.get(message.id)?.listener;
    if (message.kind === 'progress')
      return listener?.onProgress?.(message.fraction, message.draft as Reply<CallName>);
    this.#pending.delete(message.id);
    if (message.kind === 'reply') listener?.onReply(message.reply as Reply<CallName>);
    else listener?.onRefusal(say(message.reason));
  }

  #supply(id: number, hash: string): void {
    const asker = this.#pending.get(id);
    if (!asker) return;
    asker.awaits = hash;
    if (!this.#sending.has(hash)) this.#sending.set(hash, this.#send(hash));
  }

  async #send(hash: string): Promise<void> {
    const waiting = (): [number, Pending][] => [...this.#pending].filter(([, { awaits }]) => awaits === hash);
    try {
      await this.#link.sendFileToWorker(await this.#fileOf(hash), hash);
      for (const [, pending] of waiting()) {
        pending.awaits = undefined;
        this.#link.sendToWorker(pending.message);
      }
    } catch (error) {
      const reason = message('worker.noTable', { cause: (error as Error).message });
      for (const [id] of waiting()) this.#receive({ kind: 'refusal', id, reason });
    }
    this.#sending.delete(hash);
  }

  #askAgain(): void {
    if (this.#locale) this.#link.sendToWorker(this.#locale);
    for (const [id, pending] of [...this.#pending]) {
      if (++pending.restarts < MOST_RESTARTS) {
        this.#link.sendToWorker(pending.message);
      } else {
        this.#receive({ kind: 'refusal', id, reason: message('worker.keepsStopping') });
      }
    }
  }
}
