import { doubleDouble as wide } from '../../engine/precise/double-double.ts';

/** What a number's spelling says about the decimal mark. The "unsure" ones look like 1.234 and 1,234. */
export const Mark = { none: 0, point: 1, comma: 2, unsurePoint: 3, unsureComma: 4 } as const;

const [ZERO, PLUS, MINUS, POINT, COMMA, SMALL_E, CAPITAL_E] = [48, 43, 45, 46, 44, 101, 69];
/** All that are exact in floats. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** One more digit than this could not be added exactly. */
const FULL = 9e14;
/** A text as short as this is copied sooner by a loop than by the encoder. */
const SHORT = 32;

const encoder = new TextEncoder();

const isDigit = (code: number): boolean => (code - ZERO) >>> 0 <= 9;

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

  scan(start: number, allowsComma: boolean): boolean {
    const { codes } = this;
    // A branch on the sign would be guessed wrongly half the time.
    const signLength = +(codes[start] === MINUS);
    const first = start + signLength;
    let digits = 0;
    let at = first;
    let code: number;
    for (; isDigit((code = codes[at])); at++) digits = digits * 10 + (code - ZERO);
    const wholeLength = at - first;
    let decimals = 0;
    let mark: number = Mark.none;
    if (code === POINT || (code === COMMA && allowsComma)) {
      mark = code === POINT ? Mark.point : Mark.comma;
      for (at++; isDigit((code = codes[at])); at++) digits = digits * 10 + (code - ZERO);
      decimals = at - first - wholeLength - 1;
    }
    if (wholeLength + decimals === 0) return false;

    this.end = at;
    const places = code === SMALL_E || code === CAPITAL_E ? decimals - this.scanExponent() : decimals;
    const isUnsure =
      decimals === 3 && this.end === at && wholeLength > 0 && wholeLength <= 3 && codes[first] !== ZERO;
    this.mark = !isUnsure ? mark : mark === Mark.point ? Mark.unsurePoint : Mark.unsureComma;

    // Dividing one exact number by another rounds just once.
    const isExact = digits <= Number.MAX_SAFE_INTEGER && places >= 0 && places < POWERS_OF_TEN.length;
    const size = isExact ? digits / POWERS_OF_TEN[places] : this.longSize(first, at, places);
    this.value = (1 - 2 * signLength) * size;
    return size < Infinity;
  }

  /** For the 17 digits that programs write, which `Number` reads slowly. It is left those too near a tie, or too long. */
  private longSize(first: number, digitsEnd: number, places: number): number {
    let head = 0;
    let tail = 0;
    let tailLength = 0;
    for (let at = first; at < digitsEnd; at++) {
      const digit = this.codes[at] - ZERO;
      if (digit < 0) continue;
      if (head < FULL) {
        head = head * 10 + digit;
      } else {
        tail = tail * 10 + digit;
        tailLength++;
      }
    }
    if (places >= 0 && places < POWERS_OF_TEN.length && tailLength <= 5) {
      const digits = wide.add(
        wide.multiply(wide.of(head), wide.of(POWERS_OF_TEN[tailLength])),
        wide.of(tail),
      );
      const { high, low } = wide.divide(digits, wide.of(POWERS_OF_TEN[places]));
      if (high + low * 1.000001 === high) return high;
    }
    return Number(this.text.slice(first, this.end).replace(',', '.'));
  }

  private scanExponent(): number {
    const sign = this.codes[this.end + 1];
    let exponent = 0;
    for (let at = this.end + (sign === MINUS || sign === PLUS ? 2 : 1); ; at++) {
      const digit = this.codes[at] - ZERO;
      if (digit < 0 || digit > 9) break;
      exponent = exponent * 10 + digit;
      this.end = at + 1;
    }
    return sign === MINUS ? -exponent : exponent;
  }
}
