import { OPENING_EXPERIMENT, type Experiment } from '#contract/experiment.ts';

/** The changes that take the current lab back to its opening screen, with whatever it shares with the others. */
export function resetOf({ lab, curve }: Experiment): Partial<Experiment> {
  const { seed, [lab]: opening } = OPENING_EXPERIMENT;
  const { source, edited } = OPENING_EXPERIMENT.curve;
  return {
    ...(lab !== 'geometry' && { seed }),
    ...(lab === 'cures' && { curve: { ...curve, source, edited } }),
    [lab]: opening,
  };
}
