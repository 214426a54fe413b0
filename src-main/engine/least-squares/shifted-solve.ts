// Solves (H + diag(shift)) · x = b with the factor of H alone.
// The elastic net's diagonal changes with every λ, and a few steps on an old factor cost far less than a new one.
import type { Cholesky } from '../linear/cholesky.ts';
import { dot, zeros } from '../linear/kernels.ts';
import { isPauseDue, type Task } from '../task.ts';

/**
 * Improves `x` by preconditioned conjugate gradients until `residual`, which is b − (H + diag(shift)) · x, is down to
 * the rounding in b, where `wholeEnergy` is bᵀ · H⁻¹ · b. Gives the number of steps.
 */
export function* refineShifted(
  factor: Cholesky,
  shift: Float64Array,
  x: Float64Array,
  residual: Float64Array,
  wholeEnergy: number,
): Task<number> {
  const size = shift.length;
  const [direction, image, guess] = [zeros(size), zeros(size), zeros(size)];
  let lastEnergy = Infinity;

  function step(): boolean {
    guess.set(residual);
    factor.forward(guess);
    const energy = dot(guess, guess);
    if (!(energy > 1e-31 * wholeEnergy)) return false;
    factor.backward(guess);
    // `image` is H · direction, which follows without multiplying, as H · guess is the residual.
    const keep = energy / lastEnergy;
    let curvature = 0;
    for (let i = 0; i < size; i++) {
      direction[i] = guess[i] + keep * direction[i];
      image[i] = residual[i] + keep * image[i];
      guess[i] = image[i] + shift[i] * direction[i];
      curvature += direction[i] * guess[i];
    }
    const length = energy / curvature;
    for (let i = 0; i < size; i++) {
      x[i] += length * direction[i];
      residual[i] -= length * guess[i];
    }
    lastEnergy = energy;
    // What this step leaves will be less than rounding.
    return energy > 1e-29 * wholeEnergy;
  }

  let steps = 1;
  for (; step(); steps++) if (isPauseDue(size * size)) yield;
  return steps;
}
