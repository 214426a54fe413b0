import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';

/** How long to try again while a virus scanner, say, holds the file. */
const RETRY_MS = 1000;

export type Pieces = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** The file is either as it was or wholly new, whatever stops the write. */
export async function writeWhole(path: string, pieces: Pieces): Promise<void> {
  // The library would make up a missing folder, such as an unplugged stick's, and replace a read-only file.
  await access(dirname(path));
  await access(path, constants.W_OK).catch(unlessMissing);
  // Given a buffer, it does not notice that a full disk took only a part. Given a stream, it does.
  await writeFile(path, streamOf(pieces), { timeout: RETRY_MS });
}

/** The library pipes it and watches only the file's end for errors, so this end passes its own along. */
function streamOf(pieces: Pieces): Readable {
  const stream = Readable.from(pieces, { highWaterMark: 1 });
  const pipe = stream.pipe.bind(stream);
  stream.pipe = (file) => {
    // The library hears one error and closes the file, so this one queues behind the pieces, and yields to theirs.
    stream.on('error', (error) => file.write('', (diskError) => diskError || file.emit('error', error)));
    return pipe(file);
  };
  return stream;
}

function unlessMissing(error: NodeJS.ErrnoException): void {
  if (error.code !== 'ENOENT') throw error;
}
