// A round is a level and a seed. Set-up codes and saved work name rounds, so once a level is released, neither its
// recipe nor its place in this list may change. A new one goes on the end.
import type { CurveRecipe } from '../../engine/samples/hidden-curve.ts';
import type { TableRecipe } from '../../engine/samples/hidden-table.ts';
import type { Dial } from '../dial.ts';

/** What a learner may choose. */
export type Freedom = 'weights' | 'lambda' | 'degree' | 'penalty' | 'standardise';

/** All that a commit holds. */
export interface Setting {
  /** 1 in the Table lab. */
  degree: number;
  standardise: boolean;
  dial: Dial;
  /** Only where they are set by hand. */
  weights?: number[];
}

type Truth =
  | ({ lab: 'curve'; noise: number } & CurveRecipe)
  | { lab: 'boundary'; degree: number; certainty: number }
  | ({ lab: 'table' } & TableRecipe);

export interface Level {
  truth: Truth;
  sizes: { training: number; validation: number };
  free: Freedom[];
  /** What is not free stays like this. */
  start: Setting;
}

export const TEST_SIZE = 4000;
export const LARGEST_HAND_WEIGHT = 6;

const ridge = (degree: number, lambda: number, standardise = false): Setting => ({
  degree,
  standardise,
  dial: { kind: 'l2', mix: 0.5, lambda },
});

const DEFINED = {
  'by-hand': {
    truth: { lab: 'curve', cycles: 0.7, tilt: 3, noise: 0.25 },
    sizes: { training: 12, validation: 0 },
    free: ['weights'],
    start: { ...ridge(3, 0.015), weights: [0, 0, 0] },
  },
  strength: {
    truth: { lab: 'curve', cycles: 1.6, noise: 0.35 },
    sizes: { training: 20, validation: 20 },
    free: ['lambda'],
    start: ridge(14, 0),
  },
  degree: {
    truth: { lab: 'curve', cycles: 2, noise: 0.4 },
    sizes: { training: 18, validation: 14 },
    free: ['degree', 'lambda'],
    start: ridge(15, 0),
  },
  boundary: {
    truth: { lab: 'boundary', degree: 3, certainty: 5 },
    sizes: { training: 120, validation: 80 },
    free: ['degree', 'lambda'],
    start: ridge(8, 1e-9),
  },
  useless: {
    truth: { lab: 'table', causes: 4, copies: 1, useless: 36, noise: 0.5, decades: 0 },
    sizes: { training: 50, validation: 25 },
    free: ['penalty', 'lambda'],
    start: ridge(1, 0, true),
  },
  scarce: {
    truth: { lab: 'curve', cycles: 1.6, noise: 0.5 },
    sizes: { training: 14, validation: 6 },
    free: ['degree', 'penalty', 'lambda'],
    start: ridge(12, 0),
  },
  twins: {
    truth: { lab: 'table', causes: 4, copies: 4, useless: 14, noise: 0.55, decades: 0 },
    sizes: { training: 36, validation: 0 },
    free: ['penalty', 'lambda'],
    start: ridge(1, 0, true),
  },
  blurred: {
    truth: { lab: 'boundary', degree: 4, certainty: 3.5 },
    sizes: { training: 90, validation: 30 },
    free: ['degree', 'penalty', 'lambda'],
    start: ridge(8, 1e-9),
  },
  units: {
    truth: { lab: 'table', causes: 3, copies: 2, useless: 24, noise: 0.6, decades: 3 },
    sizes: { training: 34, validation: 0 },
    free: ['standardise', 'penalty', 'lambda'],
    start: ridge(1, 0),
  },
} satisfies Record<string, Level>;

export type LevelId = keyof typeof DEFINED;

export const LEVELS: Record<LevelId, Level> = DEFINED;
export const LEVEL_IDS = Object.keys(LEVELS) as LevelId[];
