// Columns set apart by spaces, as programs print them.
import { Refusal } from '../../engine/refusal.ts';
import { commonWidth, type GridRow, isDecoration } from './grid.ts';
import { chunksOf, linesOf } from './lines.ts';

/** What one cell looks like: words with single spaces between them, or one word. */
export const CELL_PATTERNS = [/"[^"]*"|[^ \t]+(?: [^ \t]+)*/g, /"[^"]*"|[^ \t]+/g];

interface Span {
  start: number;
  end: number;
}

/** Programs print their header as a comment. */
const uncommented = (line: string): string => line.replace(/^#(?= )/, ' ');
const unquoted = (cell: string): string => (cell[0] === '"' ? cell.replace(/^"(.*)"$/, '$1') : cell);

export const splitAligned = (line: string, pattern: RegExp): string[] =>
  (uncommented(line).match(pattern) ?? []).map(unquoted);

const spansIn = (line: string, pattern: RegExp): Span[] =>
  Array.from(uncommented(line).matchAll(pattern), ({ index, 0: cell }) => ({
    start: index,
    end: index + cell.length,
  }));

/** Where each column lies, if the full lines of the sample keep their columns apart. */
function columnSpans(fullLines: string[], pattern: RegExp): Span[] | undefined {
  const spans = fullLines
    .map((line) => spansIn(line, pattern))
    .reduce((all, next) =>
      all.map(({ start, end }, i) => ({
        start: Math.min(start, next[i].start),
        end: Math.max(end, next[i].end),
      })),
    );
  return spans.every((span, i) => i === 0 || spans[i - 1].end < span.start) ? spans : undefined;
}

/** For a line with a blank cell or a space inside one. Each word must lie under exactly one column. */
function splitByPosition(line: string, columns: Span[]): string[] | undefined {
  const cells = columns.map(() => '');
  for (const { start, end } of spansIn(line, CELL_PATTERNS[1])) {
    const isUnder = (column: Span): boolean => start < column.end && end > column.start;
    const place = columns.findIndex(isUnder);
    if (place < 0 || place !== columns.findLastIndex(isUnder)) return undefined;
    cells[place] += ` ${unquoted(line.slice(start, end))}`;
  }
  return cells;
}

export function* alignedRows(text: string, sample: string[], pattern: RegExp): Generator<GridRow> {
  const { width } = commonWidth(sample.map((line) => splitAligned(line, pattern)));
  const isFull = (content: string): boolean => splitAligned(content, pattern).length === width;
  const columns = columnSpans(sample.filter(isFull), pattern);
  let line = 0;
  let fullCount = 0;
  for (const chunk of chunksOf(text)) {
    for (const content of linesOf(chunk)) {
      line++;
      let cells = splitAligned(content, pattern);
      if (cells.length === width) fullCount++;
      else if (isDecoration([content]) && fullCount > 0) continue;
      else cells = (columns && splitByPosition(content, columns)) ?? unplaced(content, cells);
      yield { line, cells };
    }
  }

  function unplaced(content: string, cells: string[]): string[] {
    if (fullCount < 2) return cells;
    const isRemark = cells.every((cell) => Number.isNaN(Number(cell))) || /^\D+:|^[[(]\d+ rows/.test(content);
    if (isRemark) return [content];
    throw new Refusal(
      `Line ${line} has ${cells.length} cells where other lines have ${width}, and its spaces do not show which ` +
        'column each belongs to. Write NA in blank cells and put quotation marks round cells with spaces.',
    );
  }
}
