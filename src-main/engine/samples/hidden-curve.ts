// The challenge's curves. Each round has a new true function, so that there is no list to recognise it from.
import { deviation, mean, range, sum } from 'd3-array';
import { evenSteps } from '../study/trace.ts';
import type { Random } from './random.ts';

const WAVES = 3;

export interface CurveRecipe {
  /** The fastest wave makes from 0.7 to 1 times this many, and the others fewer. */
  cycles: number;
  /** The slope of a line that is added to waves of spread 1, in the direction that they already go. */
  tilt?: number;
}

type Curve = (x: number) => number;

function standardised(curve: Curve): Curve {
  const heights = evenSteps(200).map(curve);
  const [centre = 0, spread = 1] = [mean(heights), deviation(heights)];
  return (x) => (curve(x) - centre) / spread;
}

/** A sum of sine waves on [0, 1], with mean 0 and spread 1. */
export function randomCurve({ cycles, tilt = 0 }: CurveRecipe, random: Random): Curve {
  const waves = range(WAVES).map((wave) => ({
    frequency: (cycles * (wave + 1) * (0.7 + 0.3 * random.uniform())) / WAVES,
    phase: random.uniform(),
    height: 0.5 + random.uniform(),
  }));
  const wavy = standardised((x) =>
    sum(waves, ({ frequency, phase, height }) => height * Math.sin(2 * Math.PI * (frequency * x + phase))),
  );
  const slope = wavy(1) < wavy(0) ? -tilt : tilt;
  return standardised((x) => wavy(x) + slope * x);
}
