import { decimalMark, t } from '#contract/text.ts';

export type Parsed = { value: number } | { problem: string };

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
/** Thousands set apart by one mark. What follows them cannot have that mark again. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([ '’.,])\d{3}(?:\1\d{3})*(?!\d|.*\1)/;

/** A Chinese input method types full-width digits and signs, and 。 for a point. */
export const inPlainSigns = (typed: string): string =>
  typed
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, '^$&')
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('−', '-')
    .replaceAll('。', '.')
    .replaceAll('、', ',');

/** Reads a number as people type it: 0.001, 0,001, 12 500, 1e-3, 10^-3 or 2.5×10^-3. */
export function parseNumber(typed: string): Parsed {
  // A space between digits may set thousands apart, and never joins two numbers into one.
  const compact = inPlainSigns(typed)
    .replace(/\s+/g, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '');
  const [groups = '', mark = ''] = GROUPED.exec(compact) ?? [];
  const rest = compact.slice(groups.length);
  const isOneMark = /^[.,]$/.test(mark) && groups.split(mark).length === 2 && !/^[.,]/.test(rest);
  if (isOneMark && mark !== decimalMark() && rest === '') {
    const decimal = groups.replace(mark, decimalMark());
    return {
      problem: t('number.ambiguous', {
        whole: groups.replace(mark, ''),
        decimal,
        mark: mark === ',' ? 'comma' : 'point',
      }),
    };
  }
  const plain = (isOneMark ? compact : groups.replaceAll(mark, '') + rest)
    .replace(',', '.')
    .replace(/^([+-]?)10\^/, (_, sign) => `${sign}1e`)
    .replace(/[x×*·]10\^/, 'e');
  if (!NUMBER.test(plain)) return { problem: t('number.expected') };
  // Adding 0 turns −0 into 0.
  const value = Number(plain) + 0;
  if (!Number.isFinite(value)) return { problem: t('number.tooLarge') };
  if (value === 0 && /^[^e]*[1-9]/.test(plain)) return { problem: t('number.tooSmall') };
  return { value };
}
