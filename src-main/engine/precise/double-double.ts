// About 32 digits from a pair of float64s.
import type { Arithmetic } from './arithmetic.ts';
import { productError, sumError } from './rounding.ts';

/** The value high + low, where `high` is the nearest float64. */
export class DoubleDouble {
  // `declare` keeps the fields from starting as undefined, which would stop them being stored as plain float64s.
  declare readonly high: number;
  declare readonly low: number;

  /** `small` must not be much larger than `large`. */
  constructor(large: number, small: number) {
    this.high = large + small;
    this.low = small - (this.high - large);
  }
}

class DoubleDoubleArithmetic implements Arithmetic<DoubleDouble> {
  readonly zero = new DoubleDouble(0, 0);
  readonly one = new DoubleDouble(1, 0);
  readonly epsilon = new DoubleDouble(2 ** -104, 0);
  readonly cost = 20;

  of(value: number): DoubleDouble {
    return new DoubleDouble(value, 0);
  }

  toNumber(value: DoubleDouble): number {
    return value.high;
  }

  ratio(a: DoubleDouble, b: DoubleDouble): number {
    return a.high / b.high;
  }

  add(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
    const sum = a.high + b.high;
    return new DoubleDouble(sum, sumError(a.high, b.high, sum) + (a.low + b.low));
  }

  subtract(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
    const sum = a.high - b.high;
    return new DoubleDouble(sum, sumError(a.high, -b.high, sum) + (a.low - b.low));
  }

  multiply(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
    const product = a.high * b.high;
    return new DoubleDouble(
      product,
      productError(a.high, b.high, product) + (a.high * b.low + a.low * b.high),
    );
  }

  divide(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
    const guess = a.high / b.high;
    const product = guess * b.high;
    const remainder = a.high - product - productError(guess, b.high, product) + a.low - guess * b.low;
    return new DoubleDouble(guess, remainder / b.high);
  }

  sqrt({ high, low }: DoubleDouble): DoubleDouble {
    const guess = Math.sqrt(high);
    const square = guess * guess;
    return new DoubleDouble(guess, (high - square - productError(guess, guess, square) + low) / (2 * guess));
  }

  minusDot(
    start: DoubleDouble,
    a: readonly DoubleDouble[],
    b: readonly DoubleDouble[],
    from: number,
    to: number,
  ): DoubleDouble {
    let { high, low } = start;
    for (let i = from; i < to; i++) {
      const x = a[i];
      const y = b[i];
      const product = x.high * y.high;
      const sum = high - product;
      const lost = productError(x.high, y.high, product) + (x.high * y.low + x.low * y.high);
      low += sumError(high, -product, sum) - lost;
      high = sum;
    }
    return new DoubleDouble(high, low);
  }

  /** Σ coefficients[k] · xᵏ, by Horner's rule. */
  polynomial(coefficients: readonly DoubleDouble[], x: number): number {
    let high = 0;
    let low = 0;
    for (let k = coefficients.length - 1; k >= 0; k--) {
      const product = high * x;
      const sum = product + coefficients[k].high;
      low =
        low * x +
        productError(high, x, product) +
        sumError(product, coefficients[k].high, sum) +
        coefficients[k].low;
      high = sum;
    }
    return high + low;
  }

  dot(a: Float64Array, b: Float64Array): DoubleDouble {
    let total = this.zero;
    // Short runs keep the sum of the errors small enough to be added up in float64.
    for (let from = 0; from < a.length; from += 64) {
      let high = 0;
      let low = 0;
      for (let i = from, to = Math.min(from + 64, a.length); i < to; i++) {
        const product = a[i] * b[i];
        const sum = high + product;
        low += sumError(high, product, sum) + productError(a[i], b[i], product);
        high = sum;
      }
      total = this.add(total, new DoubleDouble(high, low));
    }
    return total;
  }
}

export const doubleDouble = new DoubleDoubleArithmetic();
