import { MOST_CONTESTANTS } from '#contract/choice.ts';
import { decimalMark, t } from '#contract/text.ts';
import { inPlainSigns, parseNumber } from '#renderer/ui/parse-number.ts';

const GROUPED = /^\s*[1-9]\d{0,2}( \d{3})+(,\d+)?\s*$/;

/** Reads a typed list of λ values, such as "0.01, 0.1, 1" or "0,01; 0,1; 1". */
export function parseContestants(typed: string): { values: number[] } | { problem: string } {
  const pieces = inPlainSigns(typed).split(';');
  const words = pieces.flatMap((piece) =>
    pieces.length > 1 && GROUPED.test(piece) ? piece : piece.split(/,?\s+/),
  );
  if (words.some((word) => isDoubtful(word, pieces.length > 1))) return { problem: t('contest.commas') };
  const values: number[] = [];
  for (const word of words.flatMap(splitAtCommas).filter(Boolean)) {
    // The 000 of 1 000 is not a value of its own.
    if (/^0\d/.test(word)) return { problem: t('contest.spaces') };
    const parsed = parseNumber(word);
    if ('problem' in parsed) return { problem: t('contest.badValue', { word, problem: parsed.problem }) };
    if (parsed.value < 0) return { problem: t('contest.negative', { word }) };
    values.push(parsed.value);
  }
  if (values.length < 2 || values.length > MOST_CONTESTANTS) {
    return { problem: t('contest.howMany', { most: MOST_CONTESTANTS }) };
  }
  return { values };
}

/** Whether its commas might separate values, and might be decimal marks. */
function isDoubtful(word: string, hasSemicolons: boolean): boolean {
  if (word.includes('.')) return false;
  if (/,\d+,\d/.test(word)) return decimalMark() === ',' || /(^|,)0,\d/.test(word);
  return decimalMark() === '.' && !hasSemicolons && /^[1-9]\d*,\d+$/.test(word);
}

/** One comma between digits is a decimal comma; beside a point or another comma, it separates. */
function splitAtCommas(word: string): string[] {
  return GROUPED.test(word) || /^\d*,\d+(e[+-]?\d+|[x×*]10\^[+-]?\d+)?$/.test(word)
    ? [word]
    : word.split(',');
}
