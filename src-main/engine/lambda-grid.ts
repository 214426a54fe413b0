import type { LambdaRange } from './model.ts';

/** From `faint` up to `flat`, evenly spaced in the logarithm. */
export function lambdaGrid({ faint, flat }: LambdaRange, count: number): number[] {
  return Array.from({ length: count }, (_, i) =>
    i === count - 1 ? flat : faint * (flat / faint) ** (i / (count - 1)),
  );
}
