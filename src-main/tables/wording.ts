const LONGEST_QUOTE = 60;
const LONGEST_LIST = 12;

export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A user's text inside a message: short, and with no control character that a terminal would obey. */
export function quoted(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, ' ')}"`;
}

export function listed(texts: readonly string[]): string {
  const shown = texts.slice(0, LONGEST_LIST).map(quoted).join(', ');
  return texts.length > LONGEST_LIST
    ? `${shown} and ${formatCount(texts.length - LONGEST_LIST)} more`
    : shown;
}
