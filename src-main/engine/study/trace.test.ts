import { max } from 'd3-array';
import { expect, test } from 'vitest';
import { traceFit } from './trace.ts';

test('includes the given x and the top of a narrow peak', () => {
  const peak = (x) => 100 - 1e6 * (x - 0.3012) ** 2;
  const { x, y } = traceFit({ predict: ([column]) => column.map(peak) }, [0.123456]);
  expect(x).toContain(0.123456);
  expect(x).toEqual(x.toSorted());
  expect(max(y)).toBeCloseTo(100, 6);
});
