import { toHex } from '@exodus/bytes/hex.js';
import * as v from 'valibot';
import { MEGABYTE } from '../files.ts';

/** Small enough to copy between two frames. Saved hashes depend on it, so it must never change. */
const PIECE_BYTES = 4 * MEGABYTE;

/** How an experiment refers to a table's bytes. */
export const HashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

const digest = (bytes: ArrayBuffer): Promise<ArrayBuffer> => crypto.subtle.digest('SHA-256', bytes);

/** A copy that outlives any change to the file it came from, and the hash of its pieces' hashes. */
export async function copyAndHash(source: Blob): Promise<{ copy: Blob; hash: string }> {
  const pieces: Blob[] = [];
  const digests: ArrayBuffer[] = [];
  for (let offset = 0; offset < source.size; offset += PIECE_BYTES) {
    const piece = await source.slice(offset, offset + PIECE_BYTES).arrayBuffer();
    pieces.push(new Blob([piece]));
    digests.push(await digest(piece));
  }
  const hash = await digest(await new Blob(digests).arrayBuffer());
  return { copy: new Blob(pieces), hash: toHex(new Uint8Array(hash)) };
}
