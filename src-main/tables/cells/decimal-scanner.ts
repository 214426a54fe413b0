import { doubleDouble as wide } from '../../engine/precise/double-double.ts';

/** What a number's spelling says about the decimal mark. The "unsure" ones look like 1.234 and 1,234. */
export const Mark = { none: 0, point: 1, comma: 2, unsurePoint: 3, unsureComma: 4 } as const;

const [ZERO, PLUS, MINUS, POINT, COMMA, SMALL_E, CAPITAL_E] = [48, 43, 45, 46, 44, 101, 69];
/** All that are exact in floats. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** So many are exact too, and dividing one exact number by another rounds just once. */
const EXACT_DIGITS = 15;
/** Adding up the most digits rounds 18 times, which moves the head by 0.2 at worst, so it can be recovered. */
const [HEAD_DIGITS, MOST_DIGITS] = [14, 23];
/** A text as short as this is copied sooner by a loop than by the encoder. */
const SHORT = 32;

const encoder = new TextEncoder();

const isDigit = (code: number): boolean => (code - ZERO) >>> 0 <= 9;
const isExponent = (code: number): boolean => code === SMALL_E || code === CAPITAL_E;

/**
 * Reads digits with a sign, a decimal mark and an exponent, in place.
 * Nearly every cell of a large file ends here, so it makes no strings or objects. It agrees with `Number` to the last bit.
 */
export class DecimalScanner {
  /** An unsure mark is taken as the decimal mark. */
  value = NaN;
  mark: number = Mark.none;
  /** Just past the number. */
  end = 0;
  text = '';
  /** A byte for each character of `text`, and then a zero. Bytes are read twice as fast as a slice of a string. */
  codes = new Uint8Array(1);

  load(text: string): void {
    const isLoaded = text === this.text;
    const { length } = (this.text = text);
    if (isLoaded) return;
    if (this.codes.length < length + 4) this.codes = new Uint8Array(2 * length + 4);
    const { codes } = this;
    // Only ASCII is encoded as one byte a character.
    if (length <= SHORT || encoder.encodeInto(text, codes).written !== length) {
      for (let at = 0; at < length; at++) codes[at] = Math.min(text.charCodeAt(at), 255);
    }
    codes[length] = 0;
  }

  /** Kept short, so that the compiler copies it into its caller. */
  scan(start: number, allowsComma: boolean): boolean {
    const { codes } = this;
    // A branch on the sign would be guessed wrongly half the time.
    const minus = +(codes[start] === MINUS);
    const first = start + minus + +(codes[start] === PLUS);
    let digits = 0;
    let at = first;
    let code: number;
    for (; isDigit((code = codes[at])); at++) digits = digits * 10 + (code - ZERO);
    let length = at - first;
    let decimals = 0;
    this.mark = code === POINT ? Mark.point : code === COMMA && allowsComma ? Mark.comma : Mark.none;
    if (this.mark) {
      const firstDecimal = ++at;
      for (; isDigit((code = codes[at])); at++) digits = digits * 10 + (code - ZERO);
      length += decimals = at - firstDecimal;
    }
    this.end = at;
    const isUsual = length > 0 && length <= EXACT_DIGITS && decimals !== 3 && !isExponent(code);
    const size = isUsual ? digits / POWERS_OF_TEN[decimals] : this.finish(first, length, decimals, digits);
    this.value = (1 - 2 * minus) * size;
    return size < Infinity;
  }

  /** The size of a number that may have an exponent, an unsure mark, or many digits. NaN if it has no digit. */
  private finish(first: number, length: number, decimals: number, digits: number): number {
    if (length === 0) return NaN;
    const { codes, end } = this;
    const places = isExponent(codes[end]) ? decimals - this.scanExponent() : decimals;
    if (decimals === 3 && this.end === end && length > 3 && length <= 6 && codes[first] !== ZERO)
      this.mark = this.mark === Mark.point ? Mark.unsurePoint : Mark.unsureComma;
    let size = NaN;
    if (places >= 0 && places < POWERS_OF_TEN.length && length <= MOST_DIGITS) {
      const scale = POWERS_OF_TEN[places];
      size =
        length <= EXACT_DIGITS ? digits / scale : this.longQuotient(digits, end, length - HEAD_DIGITS, scale);
    }
    return Number.isNaN(size) ? Number(this.text.slice(first, this.end).replace(',', '.')) : size;
  }

  /** For the 17 digits that programs write, which `Number` reads slowly. NaN if too near a tie to round with certainty. */
  private longQuotient(roughDigits: number, end: number, tailLength: number, scale: number): number {
    let tail = 0;
    for (let at = end - 1, power = 0; power < tailLength; at--)
      if (isDigit(this.codes[at])) tail += (this.codes[at] - ZERO) * POWERS_OF_TEN[power++];
    const head = Math.round((roughDigits - tail) / POWERS_OF_TEN[tailLength]);
    const digits = wide.add(wide.multiply(wide.of(head), wide.of(POWERS_OF_TEN[tailLength])), wide.of(tail));
    const { high, low } = wide.divide(digits, wide.of(scale));
    return high + low * 1.000001 === high ? high : NaN;
  }

  private scanExponent(): number {
    const sign = this.codes[this.end + 1];
    let exponent = 0;
    for (let at = this.end + (sign === MINUS || sign === PLUS ? 2 : 1); isDigit(this.codes[at]); at++) {
      exponent = exponent * 10 + (this.codes[at] - ZERO);
      this.end = at + 1;
    }
    return sign === MINUS ? -exponent : exponent;
  }
}
