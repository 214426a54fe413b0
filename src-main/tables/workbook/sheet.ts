import type { Task } from '../../engine/task.ts';
import type { Cell, Grid, GridRow } from '../grid/grid.ts';
import { checkShape, SPARE_LINES } from '../limits.ts';
import type { Part } from './archive.ts';
import type { Meaning } from './styles.ts';
import { readXml, type Attributes, type Listener } from './xml.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** What the cells of every sheet refer to. */
export interface Book {
  strings: string[];
  meanings: Meaning[];
  /** The time that the date 0 stands for, in milliseconds. */
  dayZero: number;
  /** Told of each row's cells, to refuse a workbook with too many in all. */
  countCells(count: number): void;
}

/** Gathers the text of a cell or a shared string, which may come in runs of different fonts. */
class Content implements Listener {
  #text = '';
  #isInside = false;
  /** A guide to pronunciation is not part of the text. */
  #isInGuide = false;

  open(name: string): void {
    if (name === 'rPh') this.#isInGuide = true;
    this.#isInside = name === 'v' || (name === 't' && !this.#isInGuide);
  }

  text(text: string): void {
    if (this.#isInside) this.#text += text;
  }

  close(name: string): void {
    if (name === 'rPh') this.#isInGuide = false;
    this.#isInside = false;
  }

  take(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }
}

/** A control character is stored as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))).trim();

export function* sharedStringsOf(part: Part | undefined): Task<string[]> {
  const strings: string[] = [];
  const content = new Content();
  if (!part) return strings;
  yield* readXml(part, {
    open: (name) => content.open(name),
    text: (text) => content.text(text),
    close: (name) => (name === 'si' ? strings.push(unescaped(content.take())) : content.close(name)),
  });
  return strings;
}

function cellOf(text: string, { t: type = 'n', s: style = '0' }: Attributes, book: Book): Cell {
  if (text === '' || type === 'e') return '';
  if (type === 'b') return /^(1|true)$/.test(text) ? 'TRUE' : 'FALSE';
  if (type === 's') {
    if (!(Number(text) in book.strings)) throw new Error('A cell refers to text that is not there.');
    return book.strings[Number(text)];
  }
  const value = Number(text);
  if (type !== 'n' || !Number.isFinite(value)) return unescaped(text);
  const meaning = book.meanings[Number(style)];
  if (meaning === 'time') return Math.round(value * DAY_MS) / HOUR_MS;
  return meaning === 'date' ? (new Date(book.dayZero + Math.round(value * DAY_MS)).toJSON() ?? value) : value;
}

/** From 1: "AB12" is in column 28. */
function columnOf(address: string): number {
  let column = 0;
  for (let i = 0; address[i] >= 'A'; i++) column = 26 * column + address.charCodeAt(i) - 64;
  return column;
}

/** Numbers take half the memory when they are kept apart from text. */
const packed = (cells: Cell[]): Cell[] | Float64Array =>
  cells.every((cell) => typeof cell === 'number') ? new Float64Array(cells) : cells;

/** Undefined for a sheet that holds nothing. */
export function* sheetGrid(part: Part, book: Book): Task<Grid | undefined> {
  const rows: { line: number; cells: Cell[] | Float64Array }[] = [];
  const content = new Content();
  let row: GridRow = { line: 0, cells: [] };
  let attributes: Attributes = {};
  let column = 0;
  let width = 0;

  function closeCell(): void {
    column = attributes.r ? columnOf(attributes.r) : column + 1;
    const cell = cellOf(content.take(), attributes, book);
    if (cell === '') return;
    if (column > width) checkShape(1, (width = column));
    while (row.cells.length < column - 1) row.cells.push('');
    row.cells[column - 1] = cell;
  }

  yield* readXml(part, {
    open(name, attributesOf) {
      if (name === 'c') attributes = attributesOf();
      else if (name !== 'row') content.open(name);
      else [row, column] = [{ line: Number(attributesOf().r ?? row.line + 1), cells: [] }, 0];
    },
    text: (text) => content.text(text),
    close(name) {
      if (name === 'c') return closeCell();
      if (name !== 'row' || row.cells.length === 0) return content.close(name);
      checkShape(rows.push({ line: row.line, cells: packed(row.cells) }) - SPARE_LINES, width);
      book.countCells(row.cells.length);
    },
  });
  if (rows.length === 0) return undefined;
  return {
    *rows() {
      // A sheet stores no blank cells, so none of its rows is too short.
      for (const { line, cells } of rows)
        yield { line, cells: [...cells, ...Array<Cell>(width - cells.length).fill('')] };
    },
    fewestRows: rows.length,
    mostRows: rows.length,
    favoursPoint: false,
  };
}
