import { expect, test } from 'vitest';
import { namedPaths, pathsChart } from './paths-chart.ts';

test('a reply for more columns than the lab now has gives no line without a name', () => {
  const paths = [0, 1, 2].map((column) => ({ column, weights: Float64Array.of(2, 1) }));
  const names = ['area', 'rooms'];
  const shown = namedPaths({ lambdas: [0.1, 1], paths, columns: 3 }, names);
  expect(pathsChart(shown, names, { axis: () => ({}) }).series.map(({ name }) => name)).toEqual(names);
});
