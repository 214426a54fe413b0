// Cells that hold a number and something more: a unit, a flag, or the colon of a time.
import { greatest } from 'd3-array';
import { readNumber } from './numbers.ts';
import { hasNumbers, RawColumn } from './raw-column.ts';
import { isMissing } from './words.ts';

const MEASURE = /^(.*\d) ?(\p{L}[\p{L}²³/ ]*|°[CF]?)$/u;
const ORDINAL = /\d(st|nd|rd|th)$/;
/** 4a and 5a are school classes, where 40g and 50g are weights. */
const SHORT_CODE = /^1?\d\p{L}$/u;
/** Beside other letters, even 40G is more likely a seat. */
const CODE = /^\d+\p{L}$/u;
const FEET_AND_INCHES = /^(\d) ?(?:['’′]|ft) ?(\d\d?(?:\.\d)?)? ?(?:["”″]|''|in)?$/;
/** About 3, or one and a half. */
const ROUGH = /^[~≈] ?\d[\d.,]*$|^(\d+ \d+\/\d+|\d* ?[¼-¾⅐-⅞])$/u;
/** A footnote's mark, a margin of error, or the same in other units. */
const ANNOTATED = /^[-−]?\d[\d.,]* ?(\p{L}{1,3}[²³]? ?)?([*†‡]+|\[\w+\]|±.+|\(\d.*\))$/u;
/** Enough of a column's first words to find its unit. */
const WORDS_TRIED = 20;
const CLOCK = /^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?([.,]\d+)? ?([ap]m)?$/i;
/** The rest may be typing mistakes, which the user is then shown. */
const NEARLY_ALL = 0.9;

interface Measure {
  number: string;
  unit: string;
  /** Measures of one kind can be compared. */
  kind: string;
}

function readMeasure(word: string): Measure | undefined {
  const clock = CLOCK.exec(word);
  if (clock) return readClock(clock);
  const [, feet, inches] = FEET_AND_INCHES.exec(word) ?? [];
  if (feet && (inches || !word.endsWith('ft')))
    return { number: String(12 * +feet + +(inches ?? 0)), unit: 'inches', kind: 'feet and inches' };
  const [, number, unit] = MEASURE.exec(word) ?? [];
  if (!unit || ORDINAL.test(word) || !readNumber(number)) return undefined;
  return { number, unit, kind: unit.replace(/(?<=\p{L}{2})s$/u, '') };
}

/** 59:30 beside 1:02:10 is minutes beside hours, so the two forms are different kinds. */
function readClock([, first, second, third, fraction = '', half]: RegExpExecArray): Measure {
  const whole = half ? (+first % 12) + (/p/i.test(half) ? 12 : 0) : +first;
  const part = Number(`0${fraction.replace(',', '.')}`);
  const sixtieths = third ? +second + (+third + part) / 60 : +second + part;
  const unit = fraction && !third ? 'minutes' : 'hours';
  // With an exponent, 8.125 cannot be taken for eight thousand.
  return { number: (whole + sixtieths / 60).toExponential(17), unit, kind: `${unit} ${third ? 3 : 2}` };
}

/** A column such as "55 m²", "61 m²", … as plain numbers, if every cell has the same unit. */
export function withoutUnit(raw: RawColumn): { raw: RawColumn; unit: string } | undefined {
  const present = raw.words.filter((word) => !isMissing(word));
  const tried = present.slice(0, WORDS_TRIED).flatMap((word) => readMeasure(word) ?? []);
  const usual = greatest(tried, ({ kind }) => tried.filter((other) => other.kind === kind).length);
  if (present.every((word) => SHORT_CODE.test(word))) return undefined;
  if (!usual || present.length < 3 || hasNumbers(raw)) return undefined;
  const bare = raw.words.map((word) => {
    const measure = readMeasure(word);
    return measure?.kind === usual.kind ? measure.number : undefined;
  });
  if (bare.filter(Boolean).length < NEARLY_ALL * present.length) return undefined;
  const numbers = new RawColumn(raw.values.length);
  raw.places.forEach((place, row) => numbers.set(row, bare[place] ?? raw.words[place]));
  return { raw: numbers, unit: usual.unit };
}

/** Such as "2 kg" and "500 g", or "2 p" among plain numbers. An address or "2 bed flat" is not. */
export function areMixedMeasures(words: string[], hasPlainNumbers: boolean): boolean {
  if (words.every((word) => CODE.test(word))) return false;
  const measures = words.flatMap((word) => readMeasure(word) ?? []).filter(({ unit }) => !unit.includes(' '));
  const kindCount = new Set(measures.map(({ kind }) => kind)).size;
  const numberCount = new Set(measures.map(({ number }) => number)).size;
  const isMixed = kindCount > 1 || hasPlainNumbers;
  return measures.length >= NEARLY_ALL * words.length && isMixed && numberCount >= 2 * kindCount;
}

export const isAnnotatedNumber = (word: string): boolean => ANNOTATED.test(word) || ROUGH.test(word);
