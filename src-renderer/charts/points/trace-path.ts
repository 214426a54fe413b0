import { sort } from 'd3-array';
import type { Band, Trace } from '#contract/calls/curve.ts';
import { lettersIn } from '#renderer/ui/text-width.ts';
import type { Viewport } from './frame.ts';

/** An SVG path for the parts of a curve inside the frame. Cut here, since a rasteriser fails on heights of 1e20. */
export function tracePath({ x, y }: Trace, view: Viewport): string {
  const { min, max } = view.frame.y;
  const at = (along: number, height: number): string =>
    `${view.left(along).toFixed(1)} ${view.top(height).toFixed(1)}`;
  let path = '';
  let isDrawing = false;
  for (let i = 1; i < x.length; i++) {
    const from = Math.min(max, Math.max(min, y[i - 1]));
    const to = Math.min(max, Math.max(min, y[i]));
    if (from === to && to !== y[i]) {
      isDrawing = false;
      continue;
    }
    const xWhere = (height: number): number =>
      x[i - 1] + ((x[i] - x[i - 1]) * (height - y[i - 1])) / (y[i] - y[i - 1]);
    if (!isDrawing) path += `M${at(from === y[i - 1] ? x[i - 1] : xWhere(from), from)}`;
    isDrawing = to === y[i];
    path += `L${at(isDrawing ? x[i] : xWhere(to), to)}`;
  }
  return path;
}

/** An SVG path around the part of a band that is inside the frame. */
export function bandPath({ x, low, high }: Band, view: Viewport): string {
  const { min, max } = view.frame.y;
  const edge = (y: Float64Array): string[] =>
    Array.from(
      x,
      (along, i) =>
        `${view.left(along).toFixed(1)} ${view.top(Math.min(max, Math.max(min, y[i]))).toFixed(1)}`,
    );
  return `M${[...edge(high), ...edge(low).reverse()].join('L')}z`;
}

export interface Overshoot {
  x: number;
  y: number;
  isAbove: boolean;
}

/** An overshoot's mark, with its label beside it. */
export interface Marker extends Overshoot {
  label: string;
  isLabelLeft: boolean;
}

/** The furthest point of each trip outside the frame, the furthest first. */
export function overshoots({ x, y }: Trace, { min, max }: { min: number; max: number }): Overshoot[] {
  const trips: Overshoot[] = [];
  let trip: Overshoot | undefined;
  y.forEach((height, i) => {
    const isAbove = height > max;
    if (!isAbove && height >= min) trip = undefined;
    else if (trip?.isAbove !== isAbove) trips.push((trip = { x: x[i], y: height, isAbove }));
    else if (height > trip.y === isAbove) Object.assign(trip, { x: x[i], y: height });
  });
  return sort(trips, ({ y: height, isAbove }) => (isAbove ? max - height : height - min));
}

/** Each label goes to a side where it has room; one with none is left out. `character` is a share of the plot's width. */
export function placeMarkers(
  trips: Overshoot[],
  labelOf: (y: number) => string,
  character: number,
): Marker[] {
  function spanOf({ x, label, isLabelLeft }: Marker): [number, number] {
    const length = (lettersIn(label) + 2) * character;
    return isLabelLeft ? [x - length, x + character] : [x - character, x + length];
  }
  const placed: Marker[] = [];
  function hasRoom(marker: Marker): boolean {
    const [from, to] = spanOf(marker);
    const neighbours = placed.filter(({ isAbove }) => isAbove === marker.isAbove).map(spanOf);
    return (
      from >= -character &&
      to <= 1 + character &&
      neighbours.every(([start, end]) => end <= from || start >= to)
    );
  }
  for (const trip of trips) {
    const marker = [false, true]
      .map((isLabelLeft) => ({ ...trip, label: labelOf(trip.y), isLabelLeft }))
      .find(hasRoom);
    if (marker) placed.push(marker);
  }
  return placed;
}
