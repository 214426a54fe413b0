import { max } from 'd3-array';
import { LARGEST_WEIGHT, type Pair } from '#contract/geometry.ts';

/** In units of weight. */
const USUAL_REACH = 1.9;
const MARGIN = 0.2;
/** A line that runs far outside the picture is slow to draw. */
const FAR = 60;

/** How far each axis must reach to show these points. */
export function reachFor(points: Pair[]): Pair {
  const reach = (j: number): number => Math.max(USUAL_REACH, max(points, (point) => Math.abs(point[j])) ?? 0);
  return [reach(0) + MARGIN, reach(1) + MARGIN];
}

/** The plane of the two weights, laid on a rectangle of pixels with the same scale on both axes. */
export class Plane {
  readonly width: number;
  readonly height: number;
  /** Pixels for one unit of weight. */
  readonly scale: number;
  /** The weights at the top right corner. */
  readonly reach: Pair;

  constructor(leastReach: Pair, width: number, height: number) {
    this.width = width;
    this.height = height;
    this.scale = Math.min(width / leastReach[0], height / leastReach[1]) / 2;
    this.reach = [width / (2 * this.scale), height / (2 * this.scale)];
  }

  pixelsOf([first, second]: Pair): Pair {
    return [this.width / 2 + first * this.scale, this.height / 2 - second * this.scale];
  }

  weightsAt([left, top]: Pair): Pair {
    return [(left - this.width / 2) / this.scale, (this.height / 2 - top) / this.scale];
  }

  /** The nearest round weights that need no wider frame, so that a drag never makes the frame grow. */
  confine(weights: Pair): Pair {
    return weights.map((weight, j) => {
      const limit = Math.min(100 * LARGEST_WEIGHT, Math.floor(100 * (this.reach[j] - MARGIN) + 1e-6));
      return Math.min(limit, Math.max(-limit, Math.round(100 * weight))) / 100 + 0;
    }) as Pair;
  }

  /** For an SVG polyline or polygon. */
  points(all: Pair[]): string {
    return all
      .map(([first, second]) => {
        const shrink = Math.min(1, FAR / Math.hypot(first, second));
        const [left, top] = this.pixelsOf([shrink * first, shrink * second]);
        return `${Math.round(10 * left) / 10},${Math.round(10 * top) / 10}`;
      })
      .join(' ');
  }
}
