/** What the renderer sends to the worker. `calls.ts` gives each call's request and reply types. */
export type ToWorker =
  { kind: 'call'; id: number; name: string; request: unknown } | { kind: 'cancel'; id: number };

export type FromWorker =
  | { kind: 'reply'; id: number; reply: unknown }
  | { kind: 'progress'; id: number; fraction: number }
  /** The input has no answer, or the work failed; `message` is a sentence for the user. */
  | { kind: 'refusal'; id: number; message: string }
  /** The call needs a file that the worker does not hold: send its bytes, and ask again. */
  | { kind: 'missing'; id: number; hash: string }
  /** Sent by the host: a new worker has replaced one that died, and knows nothing of earlier calls. */
  | { kind: 'restarted' };
