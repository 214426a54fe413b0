import { exp } from '../linear/exp.ts';

/** A classifier's loss near given scores. `sides` is +1 or −1 for each row's class. */
export interface ClassLoss {
  /** Minus half the loss's slope, at margin = side · score. Times the side, it is like the residual of a regression. */
  pull(margin: number): number;
  /** Half the loss's second derivative. */
  curvature(margin: number): number;
  /** The best constant score, when this share of the rows is positive. */
  flatScore(share: number): number;
  /** How far the curvature may have changed between two sets of scores: 0 for not at all, 1 for too far to reuse. */
  drift(from: Float64Array, to: Float64Array, sides: Float64Array): number;
}

export const logistic: ClassLoss = {
  pull: (margin) => 0.5 / (1 + exp(margin)),
  curvature(margin) {
    const odds = exp(-Math.abs(margin));
    return (0.5 * odds) / ((1 + odds) * (1 + odds));
  },
  flatScore: (share) => Math.log(share / (1 - share)),
  // Moving a score by d changes its curvature by a factor of eᵈ at most.
  drift(from, to) {
    let largest = 0;
    for (let i = 0; i < from.length; i++) {
      const move = Math.abs(to[i] - from[i]);
      if (move > largest) largest = move;
    }
    return largest;
  },
};

export const hinge: ClassLoss = {
  pull: (margin) => Math.max(0, 1 - margin),
  curvature: (margin) => (margin < 1 ? 1 : 0),
  flatScore: (share) => 2 * share - 1,
  drift: (from, to, sides) =>
    sides.some((side, i) => side * from[i] < 1 !== side * to[i] < 1) ? Infinity : 0,
};
