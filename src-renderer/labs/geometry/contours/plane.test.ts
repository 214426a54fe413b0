import { expect, test } from 'vitest';
import { placeLabels } from '../labels.ts';
import { Plane, reachFor } from './plane.ts';

test('both axes have the same scale, whatever the window’s shape', () => {
  for (const [width, height] of [
    [800, 400],
    [400, 800],
  ]) {
    const plane = new Plane(reachFor([[4, -3]]), width, height);
    const [left, top] = plane.pixelsOf([4, -3]);
    expect((left - width / 2) / 4).toBeCloseTo((top - height / 2) / 3, 10);
    expect(left < width && top < height).toBe(true);
    expect(plane.weightsAt([left, top])).toEqual([expect.closeTo(4, 10), expect.closeTo(-3, 10)]);
  }
});

test('a point dragged out of the picture stops where the frame need not grow', () => {
  const plane = new Plane(reachFor([]), 1200, 400);
  expect(plane.confine([99, -99])).toEqual([4, -1.9]);
  expect(plane.confine([-0.001, 0.126])).toEqual([0, 0.13]);
});

test('labels keep inside the picture and off each other', () => {
  const label = { text: 'Answer', colour: 'fit', at: [395, 100], side: [1, 0], isStrong: true };
  const [first, second] = placeLabels([label, label], [label.at], { width: 400, height: 200, rem: 14 });
  expect(Math.max(first.at[0], second.at[0])).toBeLessThan(400 - 25);
  expect(Math.abs(first.at[1] - second.at[1])).toBeGreaterThan(19);
});
