import { toHex } from '@exodus/bytes/hex.js';
import * as v from 'valibot';

/** How an experiment refers to a table's bytes. */
export const HashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export async function hashOf(contents: Blob): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', await contents.arrayBuffer())));
}
