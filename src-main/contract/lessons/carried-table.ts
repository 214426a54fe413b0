// An assignment's table is one line of its file, `table: ` and the bytes as Base64. It is cut out before the rest
// is parsed, so that its size costs nothing.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { MEGABYTE, Refusal } from '../files.ts';
import { hashOf } from '../saved/attachment.ts';
import { message } from '../text.ts';
import { MOST_CARRIED_BYTES } from './answers.ts';

const TABLE_LINE = /^table: ([A-Za-z\d+/=]+)[ \t]*$/m;

type Bytes = Uint8Array<ArrayBuffer>;

export const withoutTable = (text: string): string => text.replace(TABLE_LINE, '');

export function withTable(text: string, bytes: Bytes): string {
  if (bytes.length > MOST_CARRIED_BYTES)
    throw new Refusal(message('assignmentFile.tableTooLarge', { megabytes: MOST_CARRIED_BYTES / MEGABYTE }));
  return `${withoutTable(text).trimEnd()}\ntable: ${toBase64(bytes)}\n`;
}

/** `to`, with whatever table `from` carries. */
export function withTableOf(from: string, to: string): string {
  const [line] = TABLE_LINE.exec(from) ?? [];
  return line ? `${to}${line}\n` : to;
}

/** Refuses a file whose table is not the one with this hash. */
export async function carriedTable(text: string, hash: string): Promise<Blob> {
  const bytes = decoded(TABLE_LINE.exec(text)?.[1] ?? '');
  if (!bytes || (await hashOf(bytes)) !== hash) throw new Refusal(message('assignmentFile.noTable'));
  return new Blob([bytes]);
}

function decoded(base64: string): Bytes | undefined {
  try {
    return fromBase64(base64) as Bytes;
  } catch {
    return undefined;
  }
}
