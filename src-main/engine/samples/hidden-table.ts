// The challenge's tables: a few causes of the target, each measured by one or more columns, among useless columns.
import { range, sum } from 'd3-array';
import type { Rows } from '../model.ts';
import { rounded } from './points.ts';
import type { Random } from './random.ts';

export interface TableRecipe {
  causes: number;
  /** How many columns measure each cause. Two or more are twins, which share its weight. */
  copies: number;
  useless: number;
  /** The standard deviation of the noise in the target. That of the rest of it is about 1. */
  noise: number;
  /** Each column is multiplied by a power of ten, up to this many decades either way. */
  decades: number;
}

export interface HiddenColumn {
  /** Undefined for a useless column. */
  cause?: number;
  unit: number;
  /** In the column's own units. */
  weight: number;
}

/** The correlation of two twins. */
const LIKENESS = 0.9;

/** In a random order. */
export function randomColumns(recipe: TableRecipe, random: Random): HiddenColumn[] {
  const { causes, copies, useless, decades } = recipe;
  const effects = range(causes).map(() => (random.uniform() < 0.5 ? -1 : 1) * (0.5 + random.uniform()));
  const size = copies * Math.sqrt(sum(effects, (effect) => effect ** 2));
  const useful = range(causes * copies).map((column) => column % causes);
  return random.shuffle([...useful, ...range(useless).map(() => undefined)]).map((cause) => {
    const unit = Number(`1e${Math.floor((2 * decades + 1) * random.uniform()) - decades}`);
    return { cause, unit, weight: cause === undefined ? 0 : effects[cause] / size / unit };
  });
}

/** Rows, and the target that each would have without its noise. */
export function drawRows(
  { causes, noise }: TableRecipe,
  hidden: HiddenColumn[],
  count: number,
  random: Random,
): { rows: Rows; signal: Float64Array } {
  const normals = (): Float64Array => new Float64Array(count).map(random.normal);
  const shared = range(causes).map(normals);
  const signal = new Float64Array(count);
  const columns = hidden.map(({ cause, unit, weight }) =>
    normals().map((own, row) => {
      const value =
        cause === undefined ? own : Math.sqrt(LIKENESS) * shared[cause][row] + Math.sqrt(1 - LIKENESS) * own;
      const cell = rounded((unit * Math.round(100 * value)) / 100);
      signal[row] += weight * cell;
      return cell;
    }),
  );
  const target = signal.map((value) => Math.round(100 * (value + noise * random.normal())) / 100);
  return { rows: { columns, target }, signal };
}
