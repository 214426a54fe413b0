/** A classifier's loss near given scores. `sides` is +1 or −1 for each row's class. */
export interface ClassLoss {
  /** Fills `residuals` with minus half the loss's slope, which for the squared error would be target − score. */
  residuals(scores: Float64Array, sides: Float64Array, residuals: Float64Array): void;
  /** Half the loss's second derivative, at margin = side · score. */
  curvature(margin: number): number;
  /** The best constant score, when this share of the rows is positive. */
  flatScore(share: number): number;
  /** How far the curvature may have changed between two sets of scores: 0 for not at all, 1 for too far to reuse. */
  drift(from: Float64Array, to: Float64Array, sides: Float64Array): number;
}

export const logistic: ClassLoss = {
  residuals(scores, sides, residuals) {
    for (let i = 0; i < scores.length; i++)
      residuals[i] = (0.5 * sides[i]) / (1 + Math.exp(sides[i] * scores[i]));
  },
  curvature(margin) {
    const odds = Math.exp(-Math.abs(margin));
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
  residuals(scores, sides, residuals) {
    for (let i = 0; i < scores.length; i++) residuals[i] = sides[i] * Math.max(0, 1 - sides[i] * scores[i]);
  },
  curvature: (margin) => (margin < 1 ? 1 : 0),
  flatScore: (share) => 2 * share - 1,
  drift: (from, to, sides) =>
    sides.some((side, i) => side * from[i] < 1 !== side * to[i] < 1) ? Infinity : 0,
};
