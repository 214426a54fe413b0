import type { Spot, Surface } from '#contract/calls/geometry.ts';
import type { Geometry, Pair } from '#contract/geometry.ts';

/** The box's height, where its floor runs from −1 to 1. */
const BOX_HEIGHT = 1.15;
const RADIANS = Math.PI / 180;

/** Looks at the surface's box from far away. Its zoom does not depend on the turn, so that turning is steady. */
export class Camera {
  readonly width: number;
  readonly height: number;
  /** Pixels for one unit of each weight and of height: to the right, down, and away from the eye. */
  readonly #right: Spot;
  readonly #down: Spot;
  readonly #away: Spot;
  readonly #floorTop: number;

  constructor(
    { turn, tilt }: Geometry['camera'],
    { reach, ceiling }: Pick<Surface, 'reach' | 'ceiling'>,
    width: number,
    height: number,
  ) {
    const [cos, sin] = [Math.cos(turn * RADIANS), Math.sin(turn * RADIANS)];
    const [level, steep] = [Math.cos(tilt * RADIANS), Math.sin(tilt * RADIANS)];
    const diagonal = 2 * Math.SQRT2;
    // From a low tilt, the floor's nearest corner may leave the picture: it is empty, and the surface gains the room.
    const depth = diagonal * steep * (1 - 0.3 * level);
    const zoom = 0.96 * Math.min(width / diagonal, height / (depth + BOX_HEIGHT * level));
    const [flat, upright] = [zoom / reach, (zoom * BOX_HEIGHT) / ceiling];
    this.width = width;
    this.height = height;
    this.#right = [flat * cos, -flat * sin, 0];
    this.#down = [-flat * sin * steep, -flat * cos * steep, -upright * level];
    this.#away = [flat * sin * level, flat * cos * level, -upright * steep];
    this.#floorTop = (height + zoom * (BOX_HEIGHT * level + diagonal * steep - depth)) / 2;
  }

  pixelsOf(spot: Spot): Pair {
    return [this.width / 2 + dot(this.#right, spot), this.#floorTop + dot(this.#down, spot)];
  }

  depthOf(spot: Spot): number {
    return dot(this.#away, spot);
  }
}

function dot(one: Spot, other: Spot): number {
  return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
}
