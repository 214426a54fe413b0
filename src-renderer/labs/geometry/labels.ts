import { least, sum } from 'd3-array';
import { along, type Pair } from '#contract/geometry.ts';
import type { Colour } from '#renderer/charts/chart-data.ts';
import { lettersIn } from '#renderer/ui/text-width.ts';

/** Places and directions are in pixels, with y downwards. */
export interface Label {
  text: string;
  colour: Colour;
  at: Pair;
  /** The side of `at` that it would like to be on. Without one, it sits on `at`, or is left out if that is taken. */
  side?: Pair;
  isStrong?: boolean;
}

export interface Room {
  width: number;
  height: number;
  rem: number;
}

interface Box {
  centre: Pair;
  half: Pair;
}

/** In rem. A letter's width is on the generous side, which saves measuring text in every frame. */
const SIZES = { letter: 0.25, padding: 0.35, halfHeight: 0.7, gap: 0.85, mark: 0.6 };
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4);

const halfOf = (text: string, rem: number): Pair => [
  (SIZES.letter * lettersIn(text) + SIZES.padding) * rem,
  SIZES.halfHeight * rem,
];

/** Whether a placed label touches a mark at `centre`. */
export function covers({ text, at }: Label, centre: Pair, rem: number): boolean {
  return (
    overlap({ centre: at, half: halfOf(text, rem) }, { centre, half: [SIZES.mark * rem, SIZES.mark * rem] }) >
    0
  );
}

/** Moves each label to its centre: inside the room, and clear of the marks and of the labels before it. */
export function placeLabels(labels: Label[], marks: Pair[], { width, height, rem }: Room): Label[] {
  const taken = marks.map((centre): Box => ({ centre, half: [SIZES.mark * rem, SIZES.mark * rem] }));
  const room: Box = { centre: [width / 2, height / 2], half: [width / 2, height / 2] };
  const clash = (box: Box): number =>
    Math.round(overlap(box, box) - overlap(box, room) + sum(taken, (other) => overlap(box, other)));

  return labels.flatMap((label) => {
    const half = halfOf(label.text, rem);
    const { at, side } = label;
    const centres = side
      ? TURNS.map((turn) => beside(at, Math.atan2(side[1], side[0]) + turn, half, SIZES.gap * rem))
      : [at];
    const box = least(
      centres.map((centre) => ({ centre, half })),
      clash,
    );
    if (!box || (!label.isStrong && clash(box) > 0)) return [];
    taken.push(box);
    return { ...label, at: box.centre };
  });
}

function beside(at: Pair, angle: number, half: Pair, gap: number): Pair {
  const direction: Pair = [Math.cos(angle), Math.sin(angle)];
  const shift = (j: number): number => half[j] * Math.min(1, Math.max(-1, 1.5 * direction[j]));
  return along([at[0] + shift(0), at[1] + shift(1)], direction, gap);
}

function overlap(one: Box, other: Box): number {
  const shared = (j: number): number =>
    Math.min(one.centre[j] + one.half[j], other.centre[j] + other.half[j]) -
    Math.max(one.centre[j] - one.half[j], other.centre[j] - other.half[j]);
  return Math.max(0, shared(0)) * Math.max(0, shared(1));
}
