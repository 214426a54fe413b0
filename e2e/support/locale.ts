/** The tests' own, so that they do not depend on the machine's. */
export const LOCALE = 'en-GB';

/** Chromium on Linux reads the first. The others name a locale that every system has, or file names would be ASCII. */
export function localeVariables(locale: string): Record<string, string> {
  return { LANGUAGE: locale.replace('-', '_'), LANG: 'C.UTF-8', LC_ALL: 'C.UTF-8' };
}
