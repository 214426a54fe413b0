import { nice, range, ticks } from 'd3-array';
import { figure, shortFigure } from '#renderer/ui/format.ts';
import { lettersIn } from '#renderer/ui/text-width.ts';

export interface Tick {
  value: number;
  label: string;
}

/** `min`, `max` and the ticks are places on the axis, which `place` finds for a value. */
export interface Axis {
  title: string;
  min: number;
  max: number;
  ticks: Tick[];
  place(value: number): number;
}

export interface Axes {
  x: Axis;
  y: Axis;
}

const identity = (value: number): number => value;

/** Exactly from `min` to `max`. */
export function fixedAxis(title: string, min: number, max: number, count = 4): Axis {
  const marks = ticks(min, max, count).map((value) => ({ value, label: shortFigure(value, 10) }));
  return { title, min, max, ticks: marks, place: identity };
}

/** Widened to round numbers. */
export function linearAxis(title: string, low: number, high: number): Axis {
  const [min, max] = nice(low, high > low ? high : low + 1, 4);
  return fixedAxis(title, min, max);
}

export function logAxis(title: string, low: number, high: number): Axis {
  const min = Math.floor(2 * Math.log10(low)) / 2;
  const max = Math.max(Math.ceil(min) + 1, Math.ceil(Math.log10(high)));
  const marks = ticks(min, max, 4)
    .filter(Number.isInteger)
    .map((value) => ({ value, label: shortFigure(10 ** value) }));
  // Zero has no logarithm, so it goes just off the bottom.
  return { title, min, max, ticks: marks, place: (value) => Math.max(min - 1, Math.log10(value)) };
}

/** log10(1 + |w|), with the weight's sign: millions and tenths in one picture, and 0 at 0. */
function compress(weight: number): number {
  return Math.sign(weight) * Math.log10(1 + Math.abs(weight));
}

/** From 0 up to the power of ten above `largest`, with a tick at every power. */
export function compressedAxis(title: string, largest: number): Axis {
  const decades = Math.max(1, Math.ceil(Math.log10(largest)));
  const powers = range(decades + 1).map((exponent) => 10 ** exponent);
  const marks = [0, ...powers].map((size) => ({ value: compress(size), label: shortFigure(size) }));
  return { title, min: 0, max: compress(10 ** decades), ticks: marks, place: compress };
}

/** Of a compressed axis's ticks, keeps 0 and evenly spaced powers of ten, about `gap` or more apart. */
export function thinTicks([zero, ...powers]: Tick[], gap: number): Tick[] {
  return [zero, ...powers.filter(({ value }, exponent) => exponent % Math.ceil(gap) === 0 && value >= gap)];
}

/** Leaves out each tick whose label would touch the last one kept, along an axis `length` rem long. */
export function withRoomyTicks(axis: Axis, length: number): Axis {
  // In rem, on the generous side.
  const halfWidth = ({ label }: Tick): number => 0.26 * lettersIn(label) + 0.15;
  let taken = -Infinity;
  const ticks = axis.ticks.filter((tick) => {
    const centre = length * shareOf(axis, tick.value);
    const hasRoom = centre - halfWidth(tick) >= taken;
    if (hasRoom) taken = centre + halfWidth(tick);
    return hasRoom;
  });
  return { ...axis, ticks };
}

/** Zooms from one pair of axes to another. An axis that has changed its meaning, and so its title, changes at once. */
export function betweenAxes(from: Axes, to: Axes): (share: number) => Axes {
  const zooms = (['x', 'y'] as const).filter(
    (name) =>
      from[name].title === to[name].title &&
      (from[name].min !== to[name].min || from[name].max !== to[name].max),
  );
  return (share) => {
    if (zooms.length === 0 || share === 1) return to;
    const end = (name: keyof Axes, side: 'min' | 'max'): number =>
      (1 - share) * from[name][side] + share * to[name][side];
    const zoomed = zooms.map((name) => [name, { ...to[name], min: end(name, 'min'), max: end(name, 'max') }]);
    return { ...to, ...Object.fromEntries(zoomed) };
  };
}

/** Where a place lies along the axis, from 0 to 1. */
export function shareOf({ min, max }: Axis, place: number): number {
  return (place - min) / (max - min);
}

/** A value as a figure, with more digits where the axis is narrow for its size: among years, 1993 is not 1990. */
export function figureOn({ min, max }: Axis, value: number): string {
  const sharedDigits = Math.ceil(Math.log10(Math.max(-min, max) / (max - min)));
  return sharedDigits > 0 ? shortFigure(value, 3 + sharedDigits) : figure(value);
}
