import { app } from './en/app.ts';
import { desktop } from './en/desktop.ts';
import { files } from './en/files.ts';
import { languages } from './en/languages.ts';
import type { Texts } from './locale.ts';

const SAID_BY_SHELL = /^(menu|closing|command|cause)\.|^files\.ofKind$/;

/** The English of the native menu and dialogs, and of the causes of failure that the main process gives. */
export const shellWords = (): Texts =>
  Object.fromEntries(
    [app, desktop, files, languages].flatMap(Object.entries).filter(([id]) => SAID_BY_SHELL.test(id)),
  );
