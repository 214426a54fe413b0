import { isOfKind, Refusal } from '#contract/files.ts';
import { message } from '#contract/text.ts';
import { LESSON_OPENER } from '#renderer/lessons/dock.svelte.ts';
import { TABLE_OPENER } from '#renderer/labs/table/import/importer.svelte.ts';
import { PACK_OPENER } from '#renderer/language/opener.ts';
import { SAVED_WORK_OPENER } from './current-file.svelte.ts';
import { openWith, type Opener } from './pick.ts';

/** What can be opened, or dropped on the window. The first that knows a file's extension gets it. */
const OPENERS: Opener[] = [
  SAVED_WORK_OPENER,
  LESSON_OPENER,
  TABLE_OPENER,
  PACK_OPENER,
  // One line for each kind of file.
];

/** Hands a file on to the opener for its kind. */
export const ANY_FILE: Opener = {
  extensions: OPENERS.flatMap(({ extensions }) => extensions),
  mostBytes: Infinity,
  async open(file) {
    const opener = OPENERS.find((kind) => isOfKind(file.name, kind));
    if (opener) return openWith(opener, file);
    throw new Refusal(message('cause.ending', { endings: this.extensions.map((ending) => `.${ending}`) }));
  },
};
