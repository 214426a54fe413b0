import type { Opener } from './pick.ts';

/** What can be dropped on the window. The first that knows a file's extension gets it. */
export const OPENERS: Opener[] = [
  // One line for each kind of file.
];
