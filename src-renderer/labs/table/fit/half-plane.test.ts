import { expect, test } from 'vitest';
import { halfPlane } from './half-plane.ts';

test('a slanted line cuts off a corner', () => {
  const { region, edge } = halfPlane((x, y) => 0.5 - x - y);
  expect(region.flat()).toEqual([0, 0, 0.5, 0, 0, 0.5]);
  expect(edge.flat()).toEqual([0.5, 0, 0, 0.5]);
});

test('a flat fit has no boundary, and gives the whole plane to one class', () => {
  expect(halfPlane(() => 1).region).toHaveLength(4);
  expect(halfPlane(() => 1).edge).toEqual([]);
  expect(halfPlane(() => 0)).toEqual({ region: [], edge: [] });
});
