import type { FileForWorker, FromWorker, ToWorker } from '#contract/messages.ts';
import { createBackoff } from './backoff.ts';

/** What a worker thread and a Web Worker have in common. */
export interface WorkerHandle {
  postMessage(message: ToWorker | FileForWorker, moved: ArrayBuffer[]): void;
  terminate(): void;
}

export interface Supervised {
  send(message: ToWorker): void;
  /** Gives the bytes away. */
  sendFile(bytes: Uint8Array<ArrayBuffer>, hash: string): void;
  terminate(): void;
}

export type Spawn = (onMessage: (message: FromWorker) => void, onDeath: () => void) => WorkerHandle;

/** A worker that is replaced whenever it dies. Calls in between are dropped: `restarted` asks for them again. */
export function supervise(spawn: Spawn, deliver: (message: FromWorker) => void): Supervised {
  const nextDelay = createBackoff();
  let current: WorkerHandle | undefined;
  let restart: ReturnType<typeof setTimeout> | undefined;

  function start(): void {
    const worker: WorkerHandle = spawn(
      (message) => worker === current && deliver(message),
      () => worker === current && replace(),
    );
    current = worker;
  }

  function replace(): void {
    terminate();
    restart = setTimeout(() => {
      start();
      deliver({ kind: 'restarted' });
    }, nextDelay());
  }

  function terminate(): void {
    clearTimeout(restart);
    const ending = current;
    current = undefined;
    ending?.terminate();
  }

  start();
  return {
    send: (message) => current?.postMessage(message, []),
    sendFile: (bytes, hash) => current?.postMessage({ kind: 'file', hash, bytes }, [bytes.buffer]),
    terminate,
  };
}
