import { isOfKind, Refusal } from '#contract/files.ts';
import { LESSON_OPENER } from '#renderer/lessons/dock.svelte.ts';
import { TABLE_OPENER } from '#renderer/labs/table/import/importer.svelte.ts';
import { SAVED_WORK_OPENER } from './current-file.svelte.ts';
import { openWith, type Opener } from './pick.ts';

/** What can be opened, or dropped on the window. The first that knows a file's extension gets it. */
const OPENERS: Opener[] = [
  SAVED_WORK_OPENER,
  LESSON_OPENER,
  TABLE_OPENER,
  // One line for each kind of file.
];

const or = (words: string[]): string => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);

/** Hands a file on to the opener for its kind. */
export const ANY_FILE: Opener = {
  // Not worked out at launch, which would wait for the locale's data.
  get name() {
    return or(OPENERS.map(({ name }) => name));
  },
  extensions: OPENERS.flatMap(({ extensions }) => extensions),
  mostBytes: Infinity,
  async open(file) {
    const opener = OPENERS.find((kind) => isOfKind(file.name, kind));
    if (opener) return openWith(opener, file);
    throw new Refusal(
      `Shrinkbox opens files that end in ${or(this.extensions.map((ending) => `.${ending}`))}.`,
    );
  },
};
