import type { Loss, Rows } from './model.ts';
import { Refusal } from './refusal.ts';
import { isPauseDue, type Task } from './task.ts';

export function checkTarget(target: Float64Array, loss: Loss): void {
  if (target.length === 0) throw new Refusal('There is nothing to fit yet. Add at least one point or row.');
  if (!target.every(Number.isFinite))
    throw new Refusal('A target value is missing or is not a finite number.');
  if (loss === 'squared') return;
  if (target.some((value) => value !== 0 && value !== 1)) {
    throw new Refusal('A classifier needs a target with two classes, given as 0 and 1.');
  }
  if (target.every((value) => value === target[0])) {
    throw new Refusal('All the rows being fitted are in one class, and a classifier needs rows of both.');
  }
}

/** What a missing value is taken to be. */
export function meanOfKnown(values: Float64Array): number {
  // Measuring from one of the values keeps a constant column exactly constant.
  const origin = values.find((value) => !Number.isNaN(value)) ?? 0;
  let [sum, count] = [0, 0];
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    sum += value - origin;
    count++;
  }
  const mean = origin + sum / (count || 1);
  if (!Number.isFinite(mean))
    throw new Refusal('A column holds a value that is infinite or too large to work with.');
  return mean;
}

export function pick(values: Float64Array, indices: Int32Array): Float64Array {
  const picked = new Float64Array(indices.length);
  for (let i = 0; i < indices.length; i++) picked[i] = values[indices[i]];
  return picked;
}

export function* pickRows({ columns, target }: Rows, indices: Int32Array): Task<Rows> {
  const picked: Float64Array[] = [];
  for (const column of columns) {
    picked.push(pick(column, indices));
    if (isPauseDue(4 * indices.length)) yield;
  }
  return { columns: picked, target: pick(target, indices) };
}
