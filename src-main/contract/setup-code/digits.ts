// A set-up is one whole number, in which each digit has a base of its own. The first digit is the lowest, so
// settings at the end that have their usual values take no room.

export class DigitWriter {
  number = 0n;
  #place = 1n;

  put(digit: number | bigint, base: number | bigint): void {
    this.number += BigInt(digit) * this.#place;
    this.#place *= BigInt(base);
  }

  /** Any count from 0, shorter the smaller it is. */
  putCount(count: number): void {
    const bits = (count + 1).toString(2).length - 1;
    for (let bit = 0; bit <= bits; bit++) this.put(Number(bit < bits), 2);
    this.put(count + 1 - 2 ** bits, 2 ** bits);
  }
}

/** No count in a code is longer. */
const MOST_COUNT_BITS = 10;

export class DigitReader {
  rest: bigint;

  constructor(number: bigint) {
    this.rest = number;
  }

  takeLong(base: bigint): bigint {
    const digit = this.rest % base;
    this.rest /= base;
    return digit;
  }

  take(base: number): number {
    return Number(this.takeLong(BigInt(base)));
  }

  takeCount(): number {
    let bits = 0;
    while (this.take(2) === 1 && bits < MOST_COUNT_BITS) bits++;
    return this.take(2 ** bits) + 2 ** bits - 1;
  }
}
