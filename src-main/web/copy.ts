import { MEGABYTE } from '#contract/files.ts';
import { hashInPieces, type HashedCopy } from '#contract/saved/attachment.ts';
import { defer } from './defer.ts';

/** About a frame's worth of copying. Each blob has a cost of its own, so smaller ones would be slower. */
const BLOB_BYTES = 24 * MEGABYTE;

/** A browser does both on the page's thread, so frames get a turn between the pieces. */
export async function copyAndHashBytes(bytes: Uint8Array<ArrayBuffer>): Promise<HashedCopy> {
  async function pieceOf(start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
    await new Promise<void>(defer);
    return bytes.subarray(start, end);
  }

  const blobs: Blob[] = [];
  for (let start = 0; start < bytes.length; start += BLOB_BYTES)
    blobs.push(new Blob([await pieceOf(start, start + BLOB_BYTES)]));
  return { copy: new Blob(blobs), hash: await hashInPieces(bytes.length, pieceOf) };
}
