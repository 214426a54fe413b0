// The rounding error of a float64 sum or product is itself a float64, and these find it exactly (Knuth; Dekker).

const SPLITTER = 2 ** 27 + 1;

/** What rounding took from `sum` = a + b. */
export function sumError(a: number, b: number, sum: number): number {
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

/** What rounding took from `product` = a · b. Halves of 26 bits multiply exactly. */
export function productError(a: number, b: number, product: number): number {
  const aTop = SPLITTER * a - (SPLITTER * a - a);
  const bTop = SPLITTER * b - (SPLITTER * b - b);
  return aTop * bTop - product + aTop * (b - bTop) + (a - aTop) * bTop + (a - aTop) * (b - bTop);
}

/** A few float64s that add up to Σ a[i] · b[i] exactly. What one level of the sum loses falls to the next. */
export function exactDot(a: Float64Array, b: Float64Array): number[] {
  const levels = [0];
  function add(term: number, from: number): void {
    for (let level = from, lost = term; Math.abs(lost) > 0; level++) {
      if (level === levels.length) levels.push(0);
      const before = levels[level];
      levels[level] += lost;
      lost = sumError(before, lost, levels[level]);
    }
  }
  for (let i = 0; i < a.length; i++) {
    add(a[i] * b[i], 0);
    add(productError(a[i], b[i], a[i] * b[i]), 1);
  }
  return levels;
}
