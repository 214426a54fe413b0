/** Weka's files open with comments, and may have many. */
export const OPENING_BYTES = 1 << 16;

/** Their declarations would pass for titles or a header, and the columns would lose their names. */
export function arffFault(opening: string): string | undefined {
  const first = opening.split(/[\r\n]/).find((line) => /^\s*[^\s%]/.test(line)) ?? '';
  return /^\s*@relation\s/i.test(first)
    ? 'This file is in Weka’s ARFF format. Save its table as CSV (UTF-8) or as .xlsx.'
    : undefined;
}
