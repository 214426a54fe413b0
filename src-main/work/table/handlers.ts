import type { TableCalls } from '#contract/calls/table.ts';
import { readNewFile } from '../../tables/new-file/read.ts';
import type { HandlersOf } from '../handlers.ts';
import { importOf } from './files.ts';
import { tablePlot, tableScores } from './judging.ts';
import { tableOutline, tableRows } from './outline.ts';
import { survival } from './survival.ts';
import { isTestSeen, rowsToShow } from './test-rows.ts';
import { curveFromTable, isCurveFromTable } from './to-curve.ts';
import { tableFit, usualWeight } from './weights.ts';

export const tableHandlers: HandlersOf<keyof TableCalls> = {
  *tablePreview({ seed, source: { hash, settings }, isNew }) {
    const reading = isNew
      ? yield* readNewFile((tried) => importOf({ hash, settings: tried }), settings)
      : { ...(yield* importOf({ hash, settings })), settings };
    return { ...reading.preview, settings: reading.settings, firstRows: rowsToShow(reading, seed) };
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
  isTestSeen,
};
