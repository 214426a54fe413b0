import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';

/** How long to try again while a virus scanner, say, holds the file. */
const RETRY_MS = 1000;

/** The file is either as it was or wholly new, whatever stops the write. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  // The library would make up a missing folder, such as an unplugged stick's, and replace a read-only file.
  await access(dirname(path));
  await access(path, constants.W_OK).catch(unlessMissing);
  // Given a buffer, it does not notice that a full disk took only a part. Given a stream, it does.
  await writeFile(path, Readable.from([bytes]), { timeout: RETRY_MS });
}

function unlessMissing(error: NodeJS.ErrnoException): void {
  if (error.code !== 'ENOENT') throw error;
}
