import { checkSize, isOfKind, type FileKind } from '#contract/files.ts';
import { messages } from '#renderer/state/messages.svelte.ts';

/** A kind of file that the app can take in. */
export interface Opener extends FileKind {
  /** Throws an error whose message gives the cause. */
  open(file: File): Promise<void>;
}

/** Refuses a file that is too large before any of it is read, and shows whatever goes wrong. */
export async function openWith(opener: Opener, file: File): Promise<void> {
  await messages.attempt(`Could not open “${file.name}”.`, () => {
    checkSize(file.size, opener);
    return opener.open(file);
  });
}

export async function pickAndOpen(opener: Opener): Promise<void> {
  const [file] = await pick({ accept: opener.extensions.map((extension) => `.${extension}`).join() });
  if (file) await openWith(opener, file);
}

/** The files of one kind in a folder and those below it, not yet read. Undefined if the user cancels. */
export async function pickFolder(kind: FileKind): Promise<File[] | undefined> {
  const files = await pick({ webkitdirectory: true });
  // macOS leaves a hidden "._" twin beside each file on a USB stick.
  const isWanted = ({ name }: File): boolean => isOfKind(name, kind) && !name.startsWith('._');
  return files.length > 0 ? files.filter(isWanted) : undefined;
}

/** Both editions show the system's own dialog for this. */
function pick(options: { accept: string } | { webkitdirectory: true }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
