import { HIGHEST_SEED } from '#contract/experiment.ts';
import { session } from './session.svelte.ts';

/** Points that were dragged belong to the old sample, so they go with it. Imported points come from no seed, and stay. */
export function changeSeed(seed: number): void {
  const { curve, lab } = session.experiment;
  const isRedrawn = curve.source.kind === 'sampled' && lab !== 'table';
  session.change({ seed, curve: isRedrawn ? { ...curve, edited: null } : curve });
}

export function newSample(): void {
  changeSeed((session.experiment.seed % HIGHEST_SEED) + 1);
}
