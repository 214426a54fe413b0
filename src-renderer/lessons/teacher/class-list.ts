import { nameKey } from '#contract/lessons/names.ts';
import { LONGEST_NAME } from '#contract/saved/work.ts';

/** One name a line, as typed or as pasted from a spreadsheet. */
export const namesIn = (list: string): string[] =>
  list
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME))
    .filter(nameKey);
