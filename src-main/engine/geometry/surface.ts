// Error + penalty as a surface over the two weights, cut off at a ceiling.
import { pairs, range, sort } from 'd3-array';
import type { Answer } from './answer.ts';
import { along, errorAt, priceOf, sizeOf, type Bowl, type Pair } from './bowl.ts';
import { reachOf } from './region.ts';

/** The two weights, and a height. */
export type Spot = [number, number, number];

export interface Surface {
  /** The floor runs from −reach to reach both ways. Neither this nor the ceiling depends on λ or the correlation. */
  reach: number;
  ceiling: number;
  /** Small polygons, anticlockwise from above, packed for the journey: facet i has `corners[i]` spots. */
  spots: Float32Array;
  corners: Uint8Array;
  lowest: Spot;
  optimum: Spot;
  /** Cuts along the flattest direction: through the answer, and through the optimum for the error alone. */
  valley: Spot[];
  bareValley: Spot[];
  /** How sharply those two cuts curve upwards, leaving aside L1's creases: the factor on distance². */
  curvature: { bare: number; penalised: number };
  /** The penalty has an L1 part. */
  isCreased: boolean;
}

const CELLS = 22;
const VALLEY_POINTS = 60;

export function surfaceOf(bowl: Bowl, { weights, penalty }: Answer): Surface {
  const { optimum, correlation } = bowl;
  const bare = (at: Pair): Spot => [at[0], at[1], errorAt(bowl, at)];
  const raised = (at: Pair): Spot => [at[0], at[1], errorAt(bowl, at) + priceOf(at, penalty)];
  const reach = Math.max(3, Math.ceil(Math.max(...optimum.map(Math.abs)) + 0.5));
  // Above the error at the origin, which is as high as the lowest point can get.
  const ceiling = Math.ceil(3 + 1.1 * (Math.abs(optimum[0]) + Math.abs(optimum[1])) ** 2);
  const lowest = raised(weights);

  // The mesh covers only what can lie under the ceiling, so that a narrow bowl is as smooth as a wide one.
  // It rises from its lowest point at least as fast as its quadratic part, and the penalty alone must fit under.
  const decay = penalty.lambda * (1 - penalty.l1Ratio);
  const width = Math.sqrt((ceiling - lowest[2]) / (1 + decay - correlation ** 2 / (1 + decay)));
  const affordable = Math.min(ceiling / penalty.lambda, sizeOf([reach], penalty.l1Ratio));
  const limit = Math.min(reach, reachOf(affordable, penalty.l1Ratio));
  const [firsts, seconds] = weights.map((weight) =>
    gridLines(Math.max(-limit, weight - width), Math.min(limit, weight + width)),
  );
  const grid = firsts.map((first) => seconds.map((second) => raised([first, second])));

  const direction: Pair = [1, correlation < 0 ? 1 : -1];
  const isInBox = ([first, second, height]: Spot): boolean =>
    height <= ceiling && Math.abs(first) <= reach && Math.abs(second) <= reach;
  const cut = (through: Pair, spotAt: (at: Pair) => Spot, extent: number): Spot[] =>
    range(-VALLEY_POINTS, VALLEY_POINTS + 1)
      .map((i) => spotAt(along(through, direction, (extent * i) / VALLEY_POINTS)))
      .filter(isInBox);
  const flattest = 1 - Math.abs(correlation);

  return {
    reach,
    ceiling,
    ...meshOf(grid, ceiling),
    lowest,
    optimum: bare(optimum),
    valley: cut(weights, raised, 2 * limit),
    bareValley: cut(optimum, bare, 2 * reach),
    curvature: { bare: flattest, penalised: flattest + decay },
    isCreased: penalty.lambda > 0 && penalty.l1Ratio > 0,
  };
}

/** Evenly spaced, with one on zero, where L1 creases the surface. */
function gridLines(low: number, high: number): number[] {
  const gap = (high - low) / CELLS;
  if (!(gap > 0)) return [];
  const inner = range(Math.floor(low / gap) + 1, Math.ceil(high / gap)).map((i) => i * gap);
  return sort(new Set([low, ...inner, high]));
}

function meshOf(grid: Spot[][], ceiling: number): Pick<Surface, 'spots' | 'corners'> {
  const spots: number[] = [];
  const corners: number[] = [];
  for (const [left, right] of pairs(grid)) {
    for (let i = 1; i < left.length; i++) {
      const facet = cutOff([left[i - 1], right[i - 1], right[i], left[i]], ceiling);
      if (facet.length > 0) corners.push(facet.length);
      for (const spot of facet) spots.push(...spot);
    }
  }
  return { spots: new Float32Array(spots), corners: new Uint8Array(corners) };
}

function cutOff(cell: Spot[], ceiling: number): Spot[] {
  const facet: Spot[] = [];
  cell.forEach((from, i) => {
    const to = cell[(i + 1) % cell.length];
    const [isFromUnder, isToUnder] = [from[2] <= ceiling, to[2] <= ceiling];
    if (isFromUnder) facet.push(from);
    if (isFromUnder === isToUnder) return;
    const share = (ceiling - from[2]) / (to[2] - from[2]);
    facet.push([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]), ceiling]);
  });
  return facet;
}
