const STEPS = 64;
const REACH = 40;
const TABLE = Float64Array.from({ length: 2 * REACH * STEPS + 1 }, (_, i) => Math.exp(i / STEPS - REACH));

/** As exact as Math.exp but for the last bit, and quicker: a table, and a short series for the gap between its entries. */
export function exp(x: number): number {
  if (!(Math.abs(x) < REACH)) return Math.exp(x);
  const nearest = (x * STEPS + (REACH * STEPS + 0.5)) | 0;
  const gap = x - (nearest - REACH * STEPS) / STEPS;
  const square = gap * gap;
  const series =
    gap + square * (1 / 2 + gap * (1 / 6) + square * (1 / 24 + gap * (1 / 120) + square * (1 / 720)));
  return TABLE[nearest] + TABLE[nearest] * series;
}
