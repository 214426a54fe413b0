import { MOST_POINTS, type Pile, type Piles } from '#contract/curve.ts';

export const PILES: readonly Pile[] = ['validation', 'training'];
export const PILE_NAMES: Record<Pile, string> = { training: 'Training', validation: 'Validation' };
export const PILE_SHAPES = { training: 'circle', validation: 'diamond' } as const;

export interface PointId {
  pile: Pile;
  index: number;
}

interface Point {
  x: number;
  y: number;
}

export const hasPoint = (piles: Piles, { pile, index }: PointId): boolean => index < piles[pile].x.length;

export const isFull = (piles: Piles, pile: Pile): boolean => piles[pile].x.length >= MOST_POINTS;

export function movePoint(piles: Piles, { pile, index }: PointId, to: Point): Piles {
  const { x, y } = piles[pile];
  return { ...piles, [pile]: { x: x.with(index, to.x), y: y.with(index, to.y) } };
}

export function addPoint(piles: Piles, pile: Pile, point: Point): Piles {
  const { x, y } = piles[pile];
  return { ...piles, [pile]: { x: [...x, point.x], y: [...y, point.y] } };
}

export function deletePoint(piles: Piles, { pile, index }: PointId): Piles {
  const { x, y } = piles[pile];
  return { ...piles, [pile]: { x: x.toSpliced(index, 1), y: y.toSpliced(index, 1) } };
}

/** The middle of the widest stretch of [0, 1] that holds no point. */
export function emptiestX(taken: readonly number[]): number {
  const edges = [0, ...taken.toSorted((a, b) => a - b), 1];
  const widths = edges.slice(1).map((edge, i) => edge - edges[i]);
  const widest = widths.indexOf(Math.max(...widths));
  return edges[widest] + widths[widest] / 2;
}
