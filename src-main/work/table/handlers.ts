import type { TableCalls } from '#contract/calls/table.ts';
import { readNewFile } from '../../tables/new-file/read.ts';
import type { TableFile } from '../../tables/table-file.ts';
import type { HandlersOf } from '../handlers.ts';
import { fileOf, importOf } from './files.ts';
import { tablePlot, tableScores } from './judging.ts';
import { tableOutline, tableRows } from './outline.ts';
import { survival } from './survival.ts';
import { isTestSeen, rowsToShow } from './test-rows.ts';
import { curveFromTable, isCurveFromTable } from './to-curve.ts';
import { tableFit, usualWeight } from './weights.ts';

export const tableHandlers: HandlersOf<keyof TableCalls> = {
  *tablePreview({ seed, source: { hash, settings }, isNew }) {
    const read: TableFile['read'] = (tried) => importOf({ hash, settings: tried });
    const reading = isNew
      ? yield* readNewFile({ text: (yield* fileOf(hash)).text, read }, settings)
      : { ...(yield* read(settings)), settings };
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
