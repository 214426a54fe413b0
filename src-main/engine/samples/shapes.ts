// The Boundary lab's samples: classes that each follow a shape in the square [−1, 1]².
import { range } from 'd3-array';
import { rounded } from './points.ts';
import type { Random } from './random.ts';

/** Classes are numbered from 0. */
export interface LabelledPoints {
  x: number[];
  y: number[];
  label: number[];
}

type Place = [x: number, y: number];

/** Places a point of a class before any noise. `along` and `across` are uniform on [0, 1). */
type Placer = (label: number, classes: number, along: number, across: number) => Place;

/** Points stay this far inside the square, so that none sits on the plot's frame. */
export const EDGE = 0.96;

const polar = (radius: number, turns: number): Place => [
  radius * Math.cos(2 * Math.PI * turns),
  radius * Math.sin(2 * Math.PI * turns),
];

export const SHAPES = {
  ring(label, classes, along, across) {
    const step = 0.8 / (classes - 1);
    const radius = label === 0 ? 0.5 * step * Math.sqrt(across) : step * (label + 0.3 * (across - 0.5));
    return polar(radius, along);
  },

  moons(label, classes, along) {
    const radius = 1.7 / (classes + 1);
    const [x, y] = polar(1, along / 2);
    return [radius * (x + label - (classes - 1) / 2), (label % 2 ? -1 : 1) * (0.9 * y - 0.25)];
  },

  /** Opposite sectors share a class. With two classes they are the quadrants. */
  quadrants(label, classes, along, across) {
    const [half, share] = [Math.floor(2 * along), (2 * along) % 1];
    const [x, y] = polar(1, (half + (label + share) / classes) / 2);
    const reach = (0.9 * Math.sqrt(across)) / Math.max(Math.abs(x), Math.abs(y));
    return [reach * x, reach * y];
  },

  spiral: (label, classes, along) =>
    polar(0.12 + 0.78 * along ** 0.7, label / classes + (1.9 / classes) * along ** 0.7),

  blobs(label, classes, along, across) {
    const [x, y] = polar(0.48, 5 / 8 + label / classes);
    const [right, up] = polar(0.36 * Math.sqrt(across), along);
    return [x + right, y + up];
  },
} satisfies Record<string, Placer>;

export type ShapeName = keyof typeof SHAPES;

export interface ShapeRecipe {
  shape: ShapeName;
  classes: number;
  /** The standard deviation of the noise in each coordinate. */
  noise: number;
  count: number;
  /** The share of points that get another class's label. */
  wrongShare: number;
}

/** Noise that would carry a point out of the square bounces it back in. */
function reflected(value: number): number {
  return Math.abs(value) <= EDGE ? value : reflected(Math.sign(value) * 2 * EDGE - value);
}

/** The classes take turns. Every point makes the same draws, so more noise or more wrong labels keep the sample. */
export function drawShape(recipe: ShapeRecipe, random: Random): LabelledPoints {
  const { shape, classes, noise, count, wrongShare } = recipe;
  const label = range(count).map((point) => point % classes);
  const places = label.map((own) =>
    SHAPES[shape](own, classes, random.uniform(), random.uniform()).map((value) =>
      rounded(reflected(value + noise * random.normal())),
    ),
  );
  for (const point of random.shuffle(range(count)).slice(0, Math.round(wrongShare * count)))
    label[point] = (label[point] + 1 + Math.floor(random.uniform() * (classes - 1))) % classes;
  return { x: places.map(([x]) => x), y: places.map(([, y]) => y), label };
}
