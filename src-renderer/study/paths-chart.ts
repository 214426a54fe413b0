import { max, sort, sum } from 'd3-array';
import type { WeightPaths } from '#contract/calls/study.ts';
import { t } from '#contract/text.ts';
import { compressedAxis, linearAxis, thinTicks, type Axis } from '#renderer/charts/axis.ts';
import { tableOf, type ChartData, type Series } from '#renderer/charts/chart-data.ts';
import type { LambdaScale } from '#renderer/dial/lambda-scale.ts';

/** Weights larger than this go on the same compressed scale as the bars. */
const LARGE = 100;

function weightAxis(largest: number): Axis {
  if (largest <= LARGE) return linearAxis(t('paths.weight'), -largest, largest);
  const half = compressedAxis(t('chart.logScale', { title: t('paths.weight') }), largest);
  const above = thinTicks(half.ticks, half.max / 3.2).slice(1);
  const below = above.map(({ value, label }) => ({ value: -value, label: `−${label}` })).reverse();
  return { ...half, min: -half.max, ticks: [...below, half.ticks[0], ...above] };
}

/** The first λ of each stretch over which the weight is exactly zero. A weight can come back, so there may be several. */
function arrivalsAtZero(lambdas: number[], weights: Float64Array): number[] {
  return lambdas.filter((_, i) => i > 0 && weights[i] === 0 && weights[i - 1] !== 0);
}

/** A reply stays on screen until the next one comes, by when the lab may have fewer columns. */
export const namedPaths = (reply: WeightPaths, names: string[]): WeightPaths => ({
  ...reply,
  paths: reply.paths.filter(({ column }) => column < names.length),
});

export function pathsChart(
  { lambdas, paths, columns }: WeightPaths,
  names: string[],
  scale: LambdaScale,
  highlighted?: number,
): ChartData {
  const focus = paths.filter(({ column }) => column === highlighted);
  const lines = paths.map(({ column, weights }): Series => {
    const isDimmed = focus.length > 0 && column !== highlighted;
    const colours = isDimmed
      ? { colour: 'line' }
      : { colour: 'positive-fill', negativeColour: 'negative-fill' };
    return {
      name: names[column],
      ...colours,
      weight: column === highlighted ? 'thick' : 'thin',
      x: lambdas,
      y: weights,
      // At the weakest λ a useless feature may be as large as any, so a name is earned along the whole path.
      prominence: column === highlighted ? Infinity : sum(weights, Math.abs),
    };
  });
  const zeros = (focus.length > 0 ? focus : paths).flatMap(({ weights }) => arrivalsAtZero(lambdas, weights));
  // A ring for every weight would be a tangle.
  const shape = focus.length > 0 ? 'ring' : 'tick';
  const marks: Series[] =
    zeros.length > 0
      ? [{ name: t('paths.zero'), colour: 'ink', shape, x: zeros, y: zeros.map(() => 0) }]
      : [];
  const counts = { count: paths.length, columns, zeros: t('paths.summary.zeros', { count: zeros.length }) };
  return {
    title: t('paths.title'),
    summary: t(paths.length < columns ? 'paths.summary.largest' : 'paths.summary.all', counts),
    xAxis: scale.axis(),
    yAxis: weightAxis(max(paths, ({ weights }) => max(weights, Math.abs)) || 1),
    // chart.js draws the first series last, so on top.
    series: [...marks, ...sort(lines, ({ weight }) => weight !== 'thick')],
    table: () =>
      tableOf([
        ['λ', lambdas],
        ...paths.map(({ column, weights }): [string, Float64Array] => [names[column], weights]),
      ]),
  };
}
