import type { Locale } from '../messages/locale.ts';
import type { Message } from '../messages/message.ts';

/** `calls.ts` gives each call's request and reply types. */
export type CallMessage =
  { kind: 'call'; id: number; name: string; request: unknown } | { kind: 'cancel'; id: number };

/** What the renderer sends to the worker. A file is released once nothing refers to it. */
export type ToWorker = CallMessage | { kind: 'release'; hash: string } | { kind: 'locale'; locale: Locale };

/** Sent by the host, which can hand over a large file without copying it. */
export interface FileForWorker {
  kind: 'file';
  hash: string;
  bytes: Uint8Array;
}

export type FromWorker =
  | { kind: 'reply'; id: number; reply: unknown }
  /** A `draft` is the reply as far as it has got. */
  | { kind: 'progress'; id: number; fraction: number; draft?: unknown }
  /** The input has no answer, or the work failed. */
  | { kind: 'refusal'; id: number; reason: Message }
  /** The call needs a file that the worker does not hold: send it, and ask again. */
  | { kind: 'missing'; id: number; hash: string }
  /** Sent by the host: a new worker has replaced one that died, and knows nothing of earlier calls. */
  | { kind: 'restarted' };
