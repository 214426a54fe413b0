import type { Arithmetic } from './arithmetic.ts';
import { exactDot } from './rounding.ts';

const bitLength = (value: bigint): number => value.toString(16).length * 4;

/** The bits that it takes to multiply or divide by all these scales and lose nothing. */
export const bitsIn = (scales: number[]): number =>
  scales.reduce((bits, scale) => bits + (scale > 0 ? Math.ceil(Math.abs(Math.log2(scale))) : 0), 0);

/** As many digits as asked for: the integer k stands for k / 2^bits. */
export class FixedPoint implements Arithmetic<bigint> {
  readonly zero = 0n;
  readonly one: bigint;
  readonly epsilon = 1n;
  readonly cost: number;
  private readonly bits: number;
  private readonly shift: bigint;

  constructor(bits: number) {
    this.bits = bits;
    this.shift = BigInt(bits);
    this.one = 1n << this.shift;
    this.cost = 300 + bits ** 2 / 2000;
  }

  of(value: number): bigint {
    let whole = value;
    let shift = this.bits;
    for (; Math.abs(whole % 1) > 0; shift -= 64) whole *= 2 ** 64;
    return BigInt(whole) << BigInt(shift);
  }

  toNumber(value: bigint): number {
    if (value === 0n) return 0;
    const dropped = bitLength(value) - 100;
    const exponent = dropped - this.bits;
    const half = Math.trunc(exponent / 2);
    const rounded = Number(value >> BigInt(dropped)) * 2 ** half * 2 ** (exponent - half);
    return rounded || (value > 0n ? Number.MIN_VALUE : -Number.MIN_VALUE);
  }

  ratio(a: bigint, b: bigint): number {
    return this.toNumber(this.divide(a, b));
  }

  add(a: bigint, b: bigint): bigint {
    return a + b;
  }

  subtract(a: bigint, b: bigint): bigint {
    return a - b;
  }

  multiply(a: bigint, b: bigint): bigint {
    return (a * b) >> this.shift;
  }

  divide(a: bigint, b: bigint): bigint {
    return (a << this.shift) / b;
  }

  /** Newton's method, from above. */
  sqrt(value: bigint): bigint {
    const square = value << this.shift;
    let root = 1n << BigInt(bitLength(square) / 2);
    for (;;) {
      const next = (root + square / root) >> 1n;
      if (next >= root) return root;
      root = next;
    }
  }

  minusDot(start: bigint, a: readonly bigint[], b: readonly bigint[], from: number, to: number): bigint {
    let sum = 0n;
    for (let i = from; i < to; i++) sum += a[i] * b[i];
    return start - (sum >> this.shift);
  }

  dot(a: Float64Array, b: Float64Array): bigint {
    return exactDot(a, b).reduce((sum, part) => sum + this.of(part), 0n);
  }
}
