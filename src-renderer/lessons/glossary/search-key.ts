/**
 * NFKD writes R² as R2, and parts a letter from its accent. British and American spellings become one, though not
 * always a correct one. Chinese has no spaces, so any of its characters may start a word.
 */
const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/([iy])z/g, '$1s')
    .replaceAll('our', 'or')
    .replaceAll('ll', 'l')
    .match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu) ?? [];

/** The same for "Cross-validation" and "cross validation", and for "test set" and "test sets". */
export const searchKey = (text: string): string =>
  wordsIn(text)
    .join('')
    .replace(/(?<=.{3})s$/, '');

/** Whether `key` is in the text, from the start of one of its words. */
export function startsAWord(key: string, text: string): boolean {
  const words = wordsIn(text);
  return words.some((_, first) => words.slice(first).join('').startsWith(key));
}
