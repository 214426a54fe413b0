import type { Cholesky } from '../linear/cholesky.ts';
import { addScaled, dot, zeros } from '../linear/kernels.ts';
import { isPauseDue, type Task } from '../task.ts';

/**
 * Solves (H + diag(shift)) · x = b with the factor of H alone, by preconditioned conjugate gradients.
 * The elastic net's diagonal changes with every λ, and a few of these steps cost far less than a new factor.
 * H + diag(shift) must lie between H / 2 and 2 · H, so that each step gains most of a digit at worst.
 * Stops when the residual is down to rounding. `residual` comes in as b, and is overwritten.
 */
export function* solveShifted(
  factor: Cholesky,
  shift: Float64Array,
  residual: Float64Array,
): Task<Float64Array> {
  const size = shift.length;
  const [x, direction, image, guess] = [zeros(size), zeros(size), zeros(size), zeros(size)];
  let firstEnergy = 0;
  let lastEnergy = Infinity;
  for (;;) {
    guess.set(residual);
    factor.forward(guess);
    const energy = dot(guess, guess);
    firstEnergy ||= energy;
    if (!(energy > 1e-31 * firstEnergy)) return x;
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
    addScaled(x, direction, energy / curvature);
    addScaled(residual, guess, -energy / curvature);
    lastEnergy = energy;
    if (isPauseDue(size * size)) yield;
  }
}
