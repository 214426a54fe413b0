// Each loss has its own loops over the rows. One loop that called either would run half as fast once it had met both.
import { exp } from '../linear/exp.ts';
import { positivePart } from '../linear/kernels.ts';

/** The rows from `from` up to `to`. `sides` is +1 or −1 for each row's class. */
type RowLoop = (
  out: Float64Array,
  given: Float64Array,
  sides: Float64Array,
  from: number,
  to: number,
) => void;

export interface ClassLoss {
  /** From the scores: minus half the loss's slope, which is like the residual of a regression. */
  fillResiduals: RowLoop;
  /** From the residuals: half the loss's second derivative. */
  fillCurvatures: RowLoop;
  /** The best constant score, when this share of the rows is positive. */
  flatScore(share: number): number;
  /** How far the curvature may have changed between two sets of scores: 0 for not at all, 1 for too far to reuse. */
  drift(from: Float64Array, to: Float64Array, sides: Float64Array): number;
}

export const logistic: ClassLoss = {
  fillResiduals(residuals, scores, sides, from, to) {
    for (let i = from; i < to; i++) residuals[i] = (0.5 * sides[i]) / (1 + exp(sides[i] * scores[i]));
  },
  fillCurvatures(curvatures, residuals, sides, from, to) {
    for (let i = from; i < to; i++) {
      const pull = sides[i] * residuals[i];
      // A row far on the wrong side still pulls, so it must keep some weight in the bowl.
      curvatures[i] = pull * (1 - 2 * pull || Number.EPSILON);
    }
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
  fillResiduals(residuals, scores, sides, from, to) {
    for (let i = from; i < to; i++) residuals[i] = sides[i] * positivePart(1 - sides[i] * scores[i]);
  },
  fillCurvatures(curvatures, residuals, _sides, from, to) {
    for (let i = from; i < to; i++) curvatures[i] = Number(residuals[i] !== 0);
  },
  flatScore: (share) => 2 * share - 1,
  drift(from, to, sides) {
    for (let i = 0; i < sides.length; i++)
      if (Number(sides[i] * from[i] < 1) !== Number(sides[i] * to[i] < 1)) return Infinity;
    return 0;
  },
};
