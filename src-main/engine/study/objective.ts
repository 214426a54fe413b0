import { sum } from 'd3-array';
import type { Penalty } from '../model.ts';

/** total = loss + λ × size, where size = ρ × l1Norm + (1 − ρ) × squaredNorm. */
export interface Objective extends Penalty {
  total: number;
  loss: number;
  size: number;
  l1Norm: number;
  squaredNorm: number;
}

export function objectiveOf(loss: number, weights: Iterable<number>, penalty: Penalty): Objective {
  const l1Norm = sum(weights, Math.abs);
  const squaredNorm = sum(weights, (weight) => weight * weight);
  const size = penalty.l1Ratio * l1Norm + (1 - penalty.l1Ratio) * squaredNorm;
  const total = penalty.lambda === 0 ? loss : loss + penalty.lambda * size;
  return { ...penalty, total, loss, size, l1Norm, squaredNorm };
}
