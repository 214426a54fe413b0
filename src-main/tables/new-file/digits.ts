// Numbers in another script's digits would pass for names or categories.
import { otherDigitsOf } from '../cells/numbers.ts';
import { findName } from '../cells/words.ts';
import { badChoice } from '../choose.ts';
import type { Import } from '../interpret.ts';
import type { BadChoice } from '../problem.ts';
import type { ImportSettings } from '../settings.ts';
import { quoted } from '../wording.ts';

const LEVELS_TRIED = 200;

/** The first column of such numbers that the user has neither left out nor made categories. */
export function otherDigitsIn({ table, preview }: Import, settings: ImportSettings): BadChoice | undefined {
  const names = table.columns.map(({ name }) => name);
  const typed = settings.columns?.flatMap(({ name, type }) => (type ? findName(names, name) : [])) ?? [];
  for (const [place, column] of table.columns.entries()) {
    if (column.type !== 'text') continue;
    if (typed.includes(column.name) || preview.columns[place].reason === 'not chosen') continue;
    const tried = column.levels.slice(-LEVELS_TRIED);
    const numbers = tried.filter(otherDigitsOf);
    if (2 * numbers.length <= tried.length) continue;
    const row = column.codes.findIndex((code) => otherDigitsOf(column.levels[code]) !== undefined);
    const text = column.levels[column.codes[row]];
    return badChoice(
      `Column ${quoted(column.name)} is written in ${otherDigitsOf(text)}, such as ${quoted(text)} on line ` +
        `${table.lines[row]}. Save the file with the digits 0 to 9.`,
    );
  }
}
