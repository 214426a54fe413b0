import { bisectCenter, extent } from 'd3-array';
import type { Piles } from '#contract/curve.ts';
import { countOf } from '#renderer/ui/format.ts';
import { figureOn } from '../axis.ts';
import type { LegendEntry, TableData } from '../chart-data.ts';
import type { Drawing } from './drawing.ts';
import { PILE_NAMES, PILE_SHAPES, PILES } from './edit-piles.ts';
import type { Viewport } from './frame.ts';

const TABLE_STEPS = 20;

export function plotLegend({ curveName, lines, marks }: Drawing): LegendEntry[] {
  const piles = PILES.toReversed().map((pile) => ({
    name: PILE_NAMES[pile],
    colour: pile,
    shape: PILE_SHAPES[pile],
  }));
  return [...piles, ...marks, { name: curveName, colour: 'fit' }, ...lines];
}

export function plotSummary(
  { training, validation }: Piles,
  { curve }: Drawing,
  { frame }: Viewport,
): string {
  const points = `${countOf(training.x.length, 'training point')} and ${countOf(validation.x.length, 'validation point')}.`;
  if (!curve) return `${points} There is no curve.`;
  const [low = 0, high = 0] = extent(curve.y);
  return `${points} The curve runs between ${figureOn(frame.y, low)} and ${figureOn(frame.y, high)}.`;
}

export function plotTable(piles: Piles, { curve, curveName }: Drawing, view: Viewport): TableData {
  const rows: TableData['rows'] = PILES.toReversed().flatMap((pile) =>
    piles[pile].x.map((x, i) => [`${PILE_NAMES[pile]} ${i + 1}`, view.unmapped(x), piles[pile].y[i]]),
  );
  for (let step = 0; curve && step <= TABLE_STEPS; step++) {
    const nearest = bisectCenter(curve.x, step / TABLE_STEPS);
    rows.push([curveName, view.unmapped(curve.x[nearest]), curve.y[nearest]]);
  }
  return { headings: ['Point', view.frame.x.title, view.frame.y.title], rows };
}
