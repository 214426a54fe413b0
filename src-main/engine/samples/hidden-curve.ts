// The challenge's curves. Each round has a new true function, so that there is no list to recognise it from.
import { deviation, mean, range, sum } from 'd3-array';
import { evenSteps } from '../study/trace.ts';
import type { Random } from './random.ts';

const WAVES = 3;

/**
 * A sum of sine waves on [0, 1], with mean 0 and spread 1. The fastest makes from 0.7 to 1 times `cycles` cycles, and
 * the others fewer.
 */
export function randomCurve(cycles: number, random: Random): (x: number) => number {
  const waves = range(WAVES).map((wave) => ({
    frequency: (cycles * (wave + 1) * (0.7 + 0.3 * random.uniform())) / WAVES,
    phase: random.uniform(),
    height: 0.5 + random.uniform(),
  }));
  const unscaled = (x: number): number =>
    sum(waves, ({ frequency, phase, height }) => height * Math.sin(2 * Math.PI * (frequency * x + phase)));
  const heights = evenSteps(200).map(unscaled);
  const [centre = 0, spread = 1] = [mean(heights), deviation(heights)];
  return (x) => (unscaled(x) - centre) / spread;
}
