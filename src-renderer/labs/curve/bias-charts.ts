import { max, min, minIndex } from 'd3-array';
import type { BiasVariance, MoreData } from '#contract/calls/curve.ts';
import { logAxis, type Axis } from '#renderer/charts/axis.ts';
import { tableOf, type ChartData, type Series } from '#renderer/charts/chart-data.ts';
import type { LambdaScale } from '#renderer/dial/lambda-scale.ts';
import { figure, shortFigure } from '#renderer/ui/format.ts';

/** From the best error divided by `below`, up to about 300 times it. */
function expectedErrorAxis(errors: Iterable<number>, below: number): Axis {
  const worst = max(errors) || 1;
  const best = Math.max(min(errors) ?? 0, 1e-4 * Math.min(1, worst));
  return logAxis('Squared error (log)', best / below, Math.min(worst, Math.max(1, 300 * best)));
}

const noiseLine = (x: number[], noiseVariance: number): Series => ({
  name: 'Noise',
  colour: 'truth',
  stroke: 'dotted',
  x,
  y: x.map(() => noiseVariance),
});

const tableOfSeries =
  (heading: string, series: Series[]): ChartData['table'] =>
  () =>
    tableOf([[heading, series[0].x], ...series.map(({ name, y }): [string, ArrayLike<number>] => [name, y])]);

export function biasVarianceChart(result: BiasVariance, scale: LambdaScale): ChartData {
  const { lambdas: x, biasSquared, variance, noiseVariance, expectedError } = result;
  const best = minIndex(expectedError);
  const series: Series[] = [
    { name: 'Bias²', colour: 'bad', stroke: 'dashed', x, y: biasSquared },
    { name: 'Variance', colour: 'fit', x, y: variance },
    noiseLine(x, noiseVariance),
    { name: 'Their sum', colour: 'ink', weight: 'thick', x, y: expectedError },
  ];
  return {
    title: 'Bias and variance against λ',
    summary: `Their sum, the error to expect on a new point, is lowest at λ = ${shortFigure(x[best])}: ${figure(expectedError[best])}.`,
    xAxis: scale.axis(),
    yAxis: expectedErrorAxis(expectedError, 10),
    series,
    table: tableOfSeries('λ', series),
  };
}

export function moreDataChart(
  { counts: x, penalised, unpenalised, noiseVariance }: MoreData,
  lambda: number,
): ChartData {
  const series: Series[] = [
    { name: `λ = ${shortFigure(lambda)}`, colour: 'fit', x, y: penalised },
    { name: 'No penalty', colour: 'comparison', stroke: 'dashed', weight: 'thick', x, y: unpenalised },
    noiseLine(x, noiseVariance),
  ];
  const last = x.length - 1;
  const ticks = [x[0], 12, 20, 50, 100, x[last]].map((count) => ({
    value: Math.log10(count),
    label: String(count),
  }));
  return {
    title: 'Error against the number of points',
    summary: `With ${x[last]} points the typical error is ${figure(penalised[last])} at this λ, and ${figure(unpenalised[last])} with no penalty.`,
    xAxis: {
      title: 'Training points (log)',
      min: Math.log10(x[0]),
      max: Math.log10(x[last]),
      ticks,
      place: Math.log10,
    },
    yAxis: expectedErrorAxis([...penalised, ...unpenalised], 1.2),
    series,
    table: tableOfSeries('Training points', series),
  };
}
