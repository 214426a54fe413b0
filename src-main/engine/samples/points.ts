import type { Rows } from '../model.ts';
import type { Random } from './random.ts';
import { TRUTHS, type Truth } from './truths.ts';

/** x is on [0, 1]. */
export interface Points {
  x: number[];
  y: number[];
}

export interface Recipe {
  truth: Truth;
  /** The standard deviation of the noise in y. */
  noise: number;
  count: number;
}

/** Machines differ in the last bit of sin and log; rounding gives every one of them the same sample. */
export const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

export const drawPoints = ({ truth, noise, count }: Recipe, random: Random): Points =>
  drawAlong(TRUTHS[truth], noise, count, random);

/** One point in each of `count` equal strips, so that a small sample leaves no wide gap. */
export function drawAlong(
  curve: (x: number) => number,
  noise: number,
  count: number,
  random: Random,
): Points {
  const x = Array.from({ length: count }, (_, strip) =>
    rounded((strip + 0.1 + 0.8 * random.uniform()) / count),
  );
  return { x, y: x.map((at) => rounded(curve(at) + noise * random.normal())) };
}

export function rowsOf({ x, y }: Points): Rows {
  return { columns: [Float64Array.from(x)], target: Float64Array.from(y) };
}
