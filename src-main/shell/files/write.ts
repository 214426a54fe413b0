import { writeFile } from 'atomically';

/** The file is either as it was or wholly new, whatever stops the write. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  await writeFile(path, bytes, { timeout: 1000 });
}
