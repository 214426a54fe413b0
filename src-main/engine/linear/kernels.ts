// The inner loops. Each takes four terms a turn, which halves the time that JavaScript spends on checking bounds.
import { isPauseDue, type Task } from '../task.ts';

export function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  let sum = 0;
  let i = 0;
  for (; i < length - 3; i += 4) {
    sum += a[i] * b[i] + a[i + 1] * b[i + 1] + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
  }
  for (; i < length; i++) sum += a[i] * b[i];
  return sum;
}

/** The largest size of any entry. */
export function largestIn(values: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > largest) largest = Math.abs(values[i]);
  return largest;
}

export function addScaled(sum: Float64Array, a: Float64Array, weight: number, length = sum.length): void {
  for (let i = 0; i < length; i++) sum[i] += weight * a[i];
}

// prettier-ignore
export function addFourScaled(
  sum: Float64Array, length: number,
  a: Float64Array, b: Float64Array, c: Float64Array, d: Float64Array,
  wa: number, wb: number, wc: number, wd: number,
): void {
  for (let i = 0; i < length; i++) sum[i] += wa * a[i] + wb * b[i] + (wc * c[i] + wd * d[i]);
}

/** Adds sign · Σ weights[i] · vectors[chosen[i]] to `sum`. */
export function* addCombination(
  sum: Float64Array,
  vectors: readonly Float64Array[],
  chosen: readonly number[],
  weights: ArrayLike<number>,
  sign = 1,
): Task<void> {
  let i = 0;
  for (; i < chosen.length - 3; i += 4) {
    // prettier-ignore
    addFourScaled(
      sum, sum.length,
      vectors[chosen[i]], vectors[chosen[i + 1]], vectors[chosen[i + 2]], vectors[chosen[i + 3]],
      sign * weights[i], sign * weights[i + 1], sign * weights[i + 2], sign * weights[i + 3],
    );
    if (isPauseDue(4 * sum.length)) yield;
  }
  for (; i < chosen.length; i++) addScaled(sum, vectors[chosen[i]], sign * weights[i]);
}

/** scale · (each of `vectors` · `other`). */
export function* dotEach(
  vectors: readonly Float64Array[],
  other: Float64Array,
  scale = 1,
): Task<Float64Array> {
  const dots = new Float64Array(vectors.length);
  for (let j = 0; j < vectors.length; j++) {
    dots[j] = scale * dot(vectors[j], other);
    if (isPauseDue(other.length)) yield;
  }
  return dots;
}

/** `count` vectors of zeros in one block of memory, which is much quicker to get than many small ones. */
export function zeroVectors(count: number, length: number): Float64Array[] {
  const { buffer } = new Float64Array(count * length);
  return indicesBelow(count).map((j) => new Float64Array(buffer, 8 * j * length, length));
}

export function indicesBelow(count: number): number[] {
  const indices: number[] = [];
  for (let i = 0; i < count; i++) indices.push(i);
  return indices;
}
