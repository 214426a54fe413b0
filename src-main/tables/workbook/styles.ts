import type { Element } from './xml.ts';

/** The first and last of each run of built-in date and time formats. The later runs are East Asian and Thai. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
];
/** Quoted and escaped text, colours and locales, and fractions of a second. */
const DECORATION = /"[^"]*"|[\\_*].|\[[^\]]*\]|\.0+/g;

function isDateFormat(id: number, code: string | undefined): boolean {
  if (code === undefined) return DATE_FORMATS.some(([first, last]) => id >= first && id <= last);
  const fields = code.replace(DECORATION, '');
  return /[dmyhs]/i.test(fields) && !/[0#?]/.test(fields);
}

/** For each style, whether its numbers are dates. Nothing else in a workbook tells the two apart. */
export function dateStylesOf(styles: Element[]): boolean[] {
  const within = (list: string): Element[] => styles.filter(({ parent }) => parent === list);
  const codes = new Map(
    within('numFmts').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return within('cellXfs').map(({ attributes: { numFmtId } }) =>
    isDateFormat(Number(numFmtId), codes.get(numFmtId)),
  );
}
