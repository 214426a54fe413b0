import { largestIn } from '../linear/kernels.ts';
import { Refusal } from '../refusal.ts';
import type { Position } from './position.ts';

/**
 * If a line takes some rows further to their own side and none the other way, the logistic loss falls for ever along
 * it. Newton's method finds such a line when there is one: as its scores, or as the change in them when some rows lie
 * on the boundary. Those rows may still drift the wrong way, by the share `slack` of the largest gain.
 */
export function refuseIfSeparable(from: Position, to: Position, sides: Float64Array, slack = 1e-10): void {
  const rounding = 1e-14 * largestIn(to.weights);
  function separates(scores: Float64Array): boolean {
    const gains = scores.map((score, row) => score * sides[row]);
    const best = gains.reduce((most, gain) => Math.max(most, gain));
    return best > 0.1 && gains.every((gain) => gain >= -slack * best - rounding);
  }
  if (separates(to.scores) || separates(to.scores.map((score, row) => score - from.scores[row]))) {
    throw new Refusal(
      'The classes are separable: a boundary puts no row on the wrong side, so at λ = 0 the weights grow for ever. Raise λ above 0.',
    );
  }
}
