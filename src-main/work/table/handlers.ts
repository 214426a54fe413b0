import type { TableCalls } from '#contract/calls/table.ts';
import type { HandlersOf } from '../handlers.ts';
import { dealOf, linesOf } from './deal.ts';
import { importOf } from './files.ts';
import { tablePlot, tableScores } from './judging.ts';
import { tableOutline, tableRows } from './outline.ts';
import { survival } from './survival.ts';
import { curveFromTable, isCurveFromTable } from './to-curve.ts';
import { tableFit, usualWeight } from './weights.ts';

export const tableHandlers: HandlersOf<keyof TableCalls> = {
  *tablePreview({ seed, source }) {
    const { preview, dataset } = yield* importOf({ hash: source.hash, settings: source.settings });
    if (!dataset) return preview;
    const deal = yield* dealOf({ seed, source });
    const testLines = new Set(linesOf(deal, deal.split.test.subarray(0, preview.firstRows.length)));
    return { ...preview, firstRows: preview.firstRows.filter(({ line }) => !testLines.has(line)) };
  },

  tableOutline,
  tableFit,
  usualWeight,
  tableScores,
  tablePlot,
  survival,
  tableRows,
  curveFromTable,
  isCurveFromTable,
};
