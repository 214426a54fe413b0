// Columns set apart by spaces, as programs print them.
import { Refusal } from '../../engine/refusal.ts';
import { commonWidth, type GridRow, isDecoration } from './grid.ts';
import { areWellFilled, columnSpans, type Span } from './gutters.ts';
import { chunksOf, linesOf } from './lines.ts';

/** What one cell looks like: words with single spaces between them, or one word. */
export const CELL_PATTERNS = [/"[^"]*"|[^ \t]+(?: [^ \t]+)*/g, /"[^"]*"|[^ \t]+/g];

/** Programs print their header as a comment. */
const uncommented = (line: string): string => line.replace(/^#(?= )/, ' ');
const unquoted = (cell: string): string => (cell[0] === '"' ? cell.replace(/^"(.*)"$/, '$1') : cell);

export const splitAligned = (line: string, pattern: RegExp): string[] =>
  (uncommented(line).match(pattern) ?? []).map(unquoted);

/** Where each column lies, if the sample's full lines, with the header above them, keep at least `width` apart. */
function findColumns(sample: string[], isFull: (line: string) => boolean, width: number): Span[] | undefined {
  const full = sample.filter(isFull).map(uncommented);
  const above = sample[sample.findIndex(isFull) - 1];
  return (above === undefined ? [full] : [[uncommented(above), ...full], full])
    .map(columnSpans)
    .find((spans) => spans.length === width || (spans.length > width && areWellFilled(spans, full)));
}

/** For a line with a blank cell or a space inside one. Each word must lie under exactly one column. */
function splitByPosition(line: string, columns: Span[]): string[] | undefined {
  const cells = columns.map(() => '');
  for (const { index: start, 0: word } of uncommented(line).matchAll(CELL_PATTERNS[1])) {
    const end = start + word.length;
    const isUnder = (column: Span): boolean => start < column.end && end > column.start;
    const place = columns.findIndex(isUnder);
    if (place < 0 || place !== columns.findLastIndex(isUnder)) return undefined;
    cells[place] += ` ${unquoted(word)}`;
  }
  return cells;
}

export function* alignedRows(text: string, sample: string[], pattern: RegExp): Generator<GridRow> {
  const { width } = commonWidth(sample.map((line) => splitAligned(line, pattern)));
  const isFull = (content: string): boolean => splitAligned(content, pattern).length === width;
  const columns = findColumns(sample, isFull, width);
  // Where a single space parts some columns, positions find more of them than the pattern does.
  const needsPositions = columns !== undefined && columns.length > width;
  let line = 0;
  let fullCount = 0;
  for (const chunk of chunksOf(text)) {
    for (const content of linesOf(chunk)) {
      line++;
      let cells = splitAligned(content, pattern);
      if (cells.length === width) fullCount++;
      else if (isDecoration([content]) && fullCount > 0) continue;
      if (cells.length !== width || needsPositions) {
        cells = (columns && splitByPosition(content, columns)) ?? unplaced(content, cells);
      }
      yield { line, cells };
    }
  }

  function unplaced(content: string, cells: string[]): string[] {
    if (fullCount < 2) return cells;
    const isRemark = cells.every((cell) => Number.isNaN(Number(cell))) || /^\D+:|^[[(]\d+ rows/.test(content);
    if (isRemark) return [content];
    throw new Refusal(
      `Line ${line} does not line up with the others, so its spaces do not show which ` +
        'column each cell belongs to. Write NA in blank cells and put quotation marks round cells with spaces.',
    );
  }
}
