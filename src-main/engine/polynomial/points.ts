import type { Rows } from '../model.ts';
import { fillGaps, summarise } from '../rows.ts';

/** The points of a curve, with what is known of them before any arithmetic. */
export interface Points {
  x: Float64Array;
  y: Float64Array;
  /** What a missing x is taken to be. */
  fill: number;
  degree: number;
  /** The powers up to the degree that differ from point to point. */
  powers: number[];
  /** How many of them are independent. The first `rank` are. */
  rank: number;
  standardise: boolean;
}

export function describePoints({ columns, target: y }: Rows, degree: number, standardise: boolean): Points {
  const fill = summarise(columns[0]).mean;
  const x = fillGaps(columns[0], fill);
  const rank = Math.min(degree, new Set(x).size - 1);
  const evenPowersVary = x.some((value) => Math.abs(value) !== Math.abs(x[0]));
  const allPowers = Array.from({ length: degree }, (_, i) => i + 1);
  const powers = allPowers.filter((power) => rank > 0 && (evenPowersVary || power % 2 === 1));
  return { x, y, fill, degree, powers, rank, standardise };
}

/**
 * A generous bound on log₂ of the condition number of any independent set of the powers.
 * Picking each next point as far as can be from those before (Leja's order) is Gaussian elimination on the powers,
 * and the product of the last pick's distances is its last pivot.
 */
export function conditionBits({ x, degree, rank }: Points): number {
  const closeness = new Float64Array(x.length);
  let pick = 0;
  let pivotBits = 0;
  for (let step = 0; step < rank; step++) {
    const picked = x[pick];
    for (let i = 0; i < x.length; i++) closeness[i] -= Math.log2(Math.abs(x[i] - picked));
    for (let i = 0; i < x.length; i++) if (closeness[i] < closeness[pick]) pick = i;
    pivotBits = Math.max(pivotBits, closeness[pick]);
  }
  // With few points, a set of high powers may stand alone, and can hardly tell a small x from 0.
  const sizeBits = x.map((value) => (value === 0 ? 0 : Math.log2(Math.abs(value))));
  const smallBits = rank < degree ? sizeBits.reduce((most, bits) => Math.max(most, -bits), 0) : 0;
  const largeBits = sizeBits.reduce((most, bits) => Math.max(most, bits), 0);
  return pivotBits + degree * (2 + smallBits + largeBits) + Math.log2(x.length);
}
