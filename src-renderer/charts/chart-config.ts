// The only file that speaks chart.js's language.
import {
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  type ChartDataset,
  type ChartOptions,
  type Point,
  type ScaleOptions,
} from 'chart.js';
import type { Axes, Axis } from './axis.ts';
import { CHART_MARGIN, DASHES, isHollow, type Colour, type Series } from './chart-data.ts';

Chart.register(Filler, LinearScale, LineController, LineElement, PointElement);

export { Chart };

export interface Look {
  rem: number;
  stroke: number;
  colour(token: Colour): string;
}

type Dataset = ChartDataset<'line', Point[]>;

const LINE_WIDTHS = { thin: 0.1, normal: 0.15, thick: 0.25 };
const POINT_STYLES = { circle: 'circle', ring: 'circle', diamond: 'rectRot', square: 'rect' } as const;

export function chartOptions(axes: Axes, look: Look): ChartOptions<'line'> {
  return {
    animation: false,
    parsing: false,
    responsive: false,
    maintainAspectRatio: false,
    events: [],
    layout: { autoPadding: false },
    scales: { x: scaleOptions(axes.x, look, true), y: scaleOptions(axes.y, look, false) },
  };
}

function scaleOptions(axis: Axis, { rem, colour }: Look, isHorizontal: boolean): ScaleOptions<'linear'> {
  const font = { family: 'Inter, system-ui, sans-serif', size: 0.8 * rem };
  const { left, right, top, bottom } = CHART_MARGIN;
  return {
    type: 'linear',
    min: axis.min,
    max: axis.max,
    title: { display: true, text: axis.title, color: colour('muted'), font, padding: 0 },
    grid: { color: colour('grid'), tickLength: 3 },
    border: { color: colour('line') },
    ticks: {
      color: colour('muted'),
      font,
      autoSkip: false,
      maxRotation: 0,
      callback: (_, index) => axis.ticks[index].label,
    },
    afterBuildTicks: (scale) => (scale.ticks = axis.ticks.map(({ value }) => ({ value }))),
    afterFit: (scale) => {
      const padding = { paddingLeft: 0, paddingRight: 0, paddingTop: 0, paddingBottom: 0 };
      const size = isHorizontal
        ? { height: bottom * rem, paddingRight: right * rem }
        : { width: left * rem, paddingTop: top * rem };
      Object.assign(scale, padding, size);
    },
  };
}

export function chartDatasets(allSeries: Series[], axes: Axes, look: Look): Dataset[] {
  return allSeries.flatMap((series) => [lineOrMarks(series, axes, look), ...band(series, axes, look)]);
}

/** Keeps each old dataset that differs only in its points, which spares chart.js from building its elements again. */
export function replaceDatasets(chart: Chart<'line'>, datasets: Dataset[]): void {
  const styleOf = (dataset: Dataset | undefined): string => JSON.stringify({ ...dataset, data: null });
  chart.data.datasets = datasets.map((dataset, index) => {
    const old = chart.data.datasets[index] as Dataset | undefined;
    return old && styleOf(old) === styleOf(dataset) ? Object.assign(old, dataset) : dataset;
  });
}

function pointsOf({ x, y, spread }: Series, axes: Axes, side = 0): Point[] {
  // A canvas is slow to stroke a line that runs far outside it.
  const reach = 2 * (axes.y.max - axes.y.min);
  const near = (place: number): number => Math.min(axes.y.max + reach, Math.max(axes.y.min - reach, place));
  return Array.from(x, (value, i) => ({
    x: axes.x.place(value),
    y: near(axes.y.place(spread ? Math.max(0, y[i] + side * spread[i]) : y[i])),
  }));
}

function lineOrMarks(series: Series, axes: Axes, look: Look): Dataset {
  const width = LINE_WIDTHS[series.weight ?? 'normal'] * look.stroke;
  const colour = look.colour(series.colour);
  const data = pointsOf(series, axes);
  if (series.shape) {
    return {
      data,
      order: 0,
      showLine: false,
      pointStyle: POINT_STYLES[series.shape],
      pointRadius: 2.2 * width,
      pointBorderWidth: 0.1 * look.rem,
      pointBorderColor: colour,
      pointBackgroundColor: isHollow(series.shape) ? look.colour('surface') : colour,
    };
  }
  const below = series.negativeColour && look.colour(series.negativeColour);
  return {
    data,
    order: 1,
    pointRadius: 0,
    // Or chart.js would make the gradient below again for every point.
    pointBorderColor: colour,
    borderWidth: width,
    borderCapStyle: 'round',
    borderJoinStyle: 'round',
    borderDash: DASHES[series.stroke ?? 'solid'].map((length) => length * width),
    borderColor: below ? ({ chart }) => splitAtZero(chart, colour, below) : colour,
  };
}

function splitAtZero({ ctx, scales }: Chart, above: string, below: string): CanvasGradient {
  const zero = scales.y.getPixelForValue(0) || 0;
  const gradient = ctx.createLinearGradient(0, zero - 0.5, 0, zero + 0.5);
  gradient.addColorStop(0, above);
  gradient.addColorStop(1, below);
  return gradient;
}

function band(series: Series, axes: Axes, look: Look): Dataset[] {
  if (!series.spread) return [];
  const edge = { order: 2, pointRadius: 0, borderWidth: 0 };
  return [
    {
      ...edge,
      data: pointsOf(series, axes, 1),
      fill: '+1',
      backgroundColor: `${look.colour(series.colour)}2e`,
    },
    { ...edge, data: pointsOf(series, axes, -1) },
  ];
}
