import type { Selection } from '#contract/calls/study.ts';

/** A shallower dip than this share of the error cannot be seen on the chart. */
export const SLIGHTEST_DIP = 0.01;

/** Whether the chart of error against λ that is on screen has no dip. */
export const errorChart = $state({ hasNoDip: false });

export const hasNoDip = ({ heldOutErrors, winner }: Selection): boolean =>
  winner.error >= (1 - SLIGHTEST_DIP) * heldOutErrors[0];
