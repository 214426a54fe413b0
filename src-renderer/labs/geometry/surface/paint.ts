// Paints the surface on a plain 2D canvas, far facets first, so that it needs no graphics card.
import type { Spot, Surface } from '#contract/calls/geometry.ts';
import type { Camera } from './camera.ts';

export interface Facet {
  spots: Spot[];
  centre: Spot;
  /** From 0 at the lowest point to 1 at the ceiling. */
  rise: number;
}

/** Fill colours from the lowest point up, for each side of the surface. */
export interface Palette {
  inside: string[];
  outside: string[];
}

const SHADES = 48;

export function facetsOf({ spots: packed, corners, lowest, ceiling }: Surface): Facet[] {
  const facets: Facet[] = [];
  let next = 0;
  for (const count of corners) {
    const spots: Spot[] = [];
    const centre: Spot = [0, 0, 0];
    while (spots.length < count) {
      const spot: Spot = [packed[next++], packed[next++], packed[next++]];
      for (let j = 0; j < 3; j++) centre[j] += spot[j] / count;
      spots.push(spot);
    }
    const rise = (centre[2] - lowest[2]) / (ceiling - lowest[2]);
    facets.push({ spots, centre, rise: Math.min(1, Math.max(0, rise)) });
  }
  return facets;
}

export function paletteOf(style: CSSStyleDeclaration): Palette {
  const [deep, pale, shadow] = ['--fit', '--accent-wash', '--comparison'].map((token) =>
    style.getPropertyValue(token),
  );
  const inside = Array.from(
    { length: SHADES + 1 },
    (_, shade) => `color-mix(in srgb, ${deep} ${85 - (63 * shade) / SHADES}%, ${pale})`,
  );
  return { inside, outside: inside.map((colour) => `color-mix(in srgb, ${colour} 68%, ${shadow})`) };
}

export function paintFacets(
  context: CanvasRenderingContext2D,
  facets: Facet[],
  camera: Camera,
  palette: Palette,
): void {
  const farthestFirst = facets
    .map((facet) => ({ facet, depth: camera.depthOf(facet.centre) }))
    .sort((one, other) => other.depth - one.depth);
  for (const { facet } of farthestFirst) {
    const corners = facet.spots.map((spot) => camera.pixelsOf(spot));
    let area = 0;
    context.beginPath();
    corners.forEach(([left, top], i) => {
      const [nextLeft, nextTop] = corners[(i + 1) % corners.length];
      area += left * nextTop - nextLeft * top;
      context.lineTo(left, top);
    });
    // The near wall is glass, so that the bottom shows through. The seams between facets draw the mesh.
    const isOutside = area > 0;
    context.globalAlpha = isOutside ? 0.45 : 0.92;
    context.fillStyle = palette[isOutside ? 'outside' : 'inside'][Math.round(SHADES * Math.sqrt(facet.rise))];
    context.fill();
  }
}
