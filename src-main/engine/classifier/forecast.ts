// Along a path the weights and the slope both change smoothly with λ, so a curve through the last few of each says
// where they will be next. A Newton step from there lands far closer than one from the last answer.
// It only picks where to look, so it risks no error.
import { addScaled, zeros } from '../linear/kernels.ts';
import type { Guess, Slope } from './position.ts';

/** A place near the answer for `lambda`, and the slope that was measured there. */
export interface Sighting {
  lambda: number;
  at: Guess;
  slope: Slope;
}

export const MOST_SIGHTINGS = 4;
/** A curve that magnifies the sightings' errors more than this is no guide. */
const MOST_MAGNIFIED = 20;

/** `sightings` has the latest first. Gives nothing if they are too few, or too far from `lambda`. */
export function forecast(sightings: Sighting[], lambda: number): Omit<Sighting, 'lambda'> | undefined {
  if (sightings.length < 2) return undefined;
  // Lagrange's formula.
  const shares = sightings.map((own) =>
    sightings.reduce(
      (share, other) =>
        other === own ? share : (share * (lambda - other.lambda)) / (own.lambda - other.lambda),
      1,
    ),
  );
  if (!(shares.reduce((sum, share) => sum + Math.abs(share), 0) < MOST_MAGNIFIED))
    return forecast(sightings.slice(0, -1), lambda);

  const [latest] = sightings;
  const at = { weights: zeros(latest.at.weights.length), offset: 0 };
  const slope = { ...latest.slope, pulls: zeros(at.weights.length), offsetPull: 0 };
  sightings.forEach((sighting, i) => {
    addScaled(at.weights, sighting.at.weights, shares[i]);
    addScaled(slope.pulls, sighting.slope.pulls, shares[i]);
    at.offset += shares[i] * sighting.at.offset;
    slope.offsetPull += shares[i] * sighting.slope.offsetPull;
  });
  return { at, slope };
}
