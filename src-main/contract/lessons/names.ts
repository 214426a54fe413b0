/** Accents on Latin, Greek and Cyrillic letters, and the optional vowel points of Hebrew and Arabic. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\u0670|\u0640/g;

/** Letters whose accent Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Æ: 'AE', Œ: 'OE' };

/**
 * A name without its capitals, accents, spaces and punctuation. Other marks stay, as they are the vowels of scripts
 * such as Devanagari and Thai. Learners' data depends on this, so it must never change.
 */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .replace(ACCENTS, '')
    .replace(/[^\p{L}\p{N}\p{M}]|\p{Lm}(?<=[\u02b0-\u02ff])|\p{Variation_Selector}/gu, '')
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}
