// Finds the saved files in a folder that a class has handed work in to.
import { alphabetical } from '#contract/text.ts';

export interface LeftOut {
  unread: { file: string; cause: string }[];
  /** The files that have nothing to do with Shrinkbox. */
  others: string[];
}

export const pathOf = (file: File): string => file.webkitRelativePath?.replace(/^[^/]*\//, '') || file.name;

/** A mail program or a course site may have renamed it. */
async function isHandIn(file: File): Promise<boolean> {
  return /\.shrinkbox/i.test(file.name) || /"app":\s*"Shrinkbox"/.test(await file.slice(0, 100).text());
}

/** One file at a time, so that a large folder takes no more memory than a small one. */
export async function readFolder<Read>(
  folder: readonly File[],
  readFile: (file: File) => Promise<Read>,
): Promise<LeftOut & { read: Read[] }> {
  const found: LeftOut & { read: Read[] } = { read: [], unread: [], others: [] };
  // macOS leaves a hidden "._" twin beside each file on a USB stick.
  const files = folder.filter(({ name }) => !name.startsWith('.'));
  for (const file of files.toSorted((a, b) => alphabetical(pathOf(a), pathOf(b)))) {
    try {
      if (await isHandIn(file)) found.read.push(await readFile(file));
      else found.others.push(pathOf(file));
    } catch (error) {
      found.unread.push({ file: pathOf(file), cause: (error as Error).message });
    }
  }
  return found;
}
