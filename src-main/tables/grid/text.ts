import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ensureString } from 'ensure-string';
import { Refusal } from '../../engine/refusal.ts';
import type { Task } from '../../engine/task.ts';
import { checkShape, SPARE_LINES } from '../limits.ts';
import { alignedRows, CELL_PATTERNS, splitAligned } from './aligned.ts';
import { delimitedRows, parseChunk } from './delimited.ts';
import { commonWidth, type Grid, isDecoration, SAMPLE_ROWS } from './grid.ts';
import { chunksOf, linesOf } from './lines.ts';

// Node 20's own decoder loses the euro sign of Windows-1252.
Object.assign(globalThis, { TextDecoder });

/** The earlier wins a tie, since commas also turn up inside numbers. */
const DELIMITERS = ['\t', ';', '|', ','];
/** What is left between two decimal commas when spaces, not commas, part the cells. */
const TORN_NUMBERS = /^\d+ +-?\d+$/;
const LONGEST_SAMPLE = 1 << 20;
/** Text, but not rows of cells. Some sites give a web page the extension .xls. */
const OTHER_FORMATS = [
  ['JSON', /^\s*(\[\s*)?\{\s*"/],
  ['a web page or XML', /^\s*<(!doctype|html|table|\?xml)/i],
] as const;

export function* textGrid(bytes: Uint8Array): Task<Grid & { text: string }> {
  const text = ensureString(bytes);
  yield;
  const opening = text.slice(0, 2000);
  if ((opening.slice(0, 1000).match(/[^\P{Cc}\s\0]|\0\0\S|\0\S\0/gu)?.length ?? 0) > 20) {
    throw new Refusal(
      'This file is not a table that Shrinkbox can read. Save it as CSV (UTF-8) or as .xlsx.',
    );
  }
  const format = OTHER_FORMATS.find(([, start]) => start.test(opening));
  if (format) throw new Refusal(`This file is ${format[0]}. Save its table as CSV (UTF-8) or as .xlsx.`);
  const { sample, filledLines, hasQuotes } = yield* survey(text);
  if (sample.length === 0) throw new Refusal('The file is empty.');

  const layouts = [
    ...DELIMITERS.map((delimiter) => ({
      sampleCells: parseChunk(sample.join('\n'), delimiter).data.filter(
        (cells) => !isCutWrongly(cells, delimiter),
      ),
      rows: () => delimitedRows(text, delimiter),
      favoursPoint: delimiter === ',',
    })),
    ...CELL_PATTERNS.map((pattern) => ({
      sampleCells: sample.map((line) => splitAligned(line, pattern)).filter((cells) => !isStillJoined(cells)),
      rows: () => alignedRows(text, sample, pattern),
      favoursPoint: true,
    })),
  ];
  const agreement = layouts.map(({ sampleCells }) => commonWidth(sampleCells).rowCount);
  const best = Math.max(...agreement);
  if (best === 0) {
    throw new Refusal(
      'The file has only one column. A fit needs two, parted by commas, semicolons, tabs or spaces.',
    );
  }
  const { rows, favoursPoint } = layouts[agreement.indexOf(best)];
  return { text, rows, favoursPoint, mostRows: filledLines, fewestRows: hasQuotes ? 0 : filledLines };
}

function isCutWrongly(cells: string[], delimiter: string): boolean {
  if (delimiter === ',') return cells.slice(1, -1).some((cell) => TORN_NUMBERS.test(cell));
  // Aligned text may have a stray tab, which leaves several numbers in one cell.
  return delimiter === '\t' && cells.some((cell) => /^[-\d.? ]+$/.test(cell) && /\S {2,}\S/.test(cell));
}

/** Two numbers in one cell, unless the space could part thousands. */
const TWO_NUMBERS = /^-?([\d.]*\.\d+ -?\d|\d{4,} -?\d|\d+ (?!\d{3}\b)-?\d)[-\d. ]*$/;

/** Spaces beside separators are padding. */
const isStillJoined = (cells: string[]): boolean =>
  cells.some((cell) => /;|^[,|]|,$|\D,\S|,\D/.test(cell) || TWO_NUMBERS.test(cell));

function* survey(text: string): Task<{ sample: string[]; filledLines: number; hasQuotes: boolean }> {
  const sample: string[] = [];
  const hasQuotes = text.includes('"');
  let sampleLength = 0;
  let filledLines = 0;
  for (const chunk of chunksOf(text)) {
    for (const line of linesOf(chunk)) {
      if (!/[^\s,;|]/.test(line)) continue;
      filledLines++;
      if (sample.length === SAMPLE_ROWS || sampleLength > LONGEST_SAMPLE) continue;
      if (line[0] !== '#' && isDecoration([line])) continue;
      sample.push(line);
      sampleLength += line.length;
    }
    if (!hasQuotes) checkShape(filledLines - SPARE_LINES, 1);
    yield;
  }
  return { sample, filledLines, hasQuotes };
}
