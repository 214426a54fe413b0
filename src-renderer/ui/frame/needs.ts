// The room that each region takes besides its plot, in rem. The layout check fails when one is too little.
import type { Experiment, LabName } from '#contract/experiment.ts';
import { isWordy } from '../text-width.ts';
import type { Need, Region } from './arrangement.ts';

export type PanelName = NonNullable<Experiment[LabName]['panel']>;

const plot = (around: number): Need => ({ around, hasPlot: true });
const list = (around: number): Need => ({ around, hasPlot: false });

export const LAB_NEEDS: Record<LabName, { hero: Need; upper: Need }> = {
  curve: { hero: plot(10.2), upper: plot(7.2) },
  boundary: { hero: plot(10), upper: plot(4.5) },
  geometry: { hero: plot(9), upper: plot(3) },
  table: { hero: plot(11), upper: list(11) },
  cures: { hero: plot(9.5), upper: plot(5) },
};

/** Without the panel's tabs. */
export const PANEL_NEEDS: Record<PanelName, Need> = {
  choose: plot(16.6),
  paths: plot(8.4),
  'bias-variance': plot(12),
  scores: list(12),
  confusion: list(12.5),
  'error-curves': plot(12),
  prior: plot(12),
  survival: plot(5.5),
  'one-weight': plot(11.5),
  descent: plot(14.5),
  shapes: plot(12),
  errors: plot(7.5),
  compare: plot(9),
  comparison: plot(13.2),
};

/** Longer words give a legend or a note one line more. */
export const inLanguage = (need: Need): Need => (isWordy() ? { ...need, around: need.around + 1.1 } : need);

export const TABS_HEIGHT = 1.9;

/** Paths are read beside the weights' bars or lights, which the Table lab has as its hero. */
export const companionOf = (lab: LabName, panel: PanelName | null): Region | undefined =>
  lab !== 'table' && panel === 'paths' ? 'upper' : undefined;
