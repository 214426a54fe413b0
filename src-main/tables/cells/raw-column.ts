import type { Cell, PlainRow } from '../grid/grid.ts';
import { DecimalScanner, Mark } from './decimal-scanner.ts';
import { readNumber } from './numbers.ts';
import { tidy } from './words.ts';

/** Stands in `marks` for a cell that is not a number. */
export const WORD = 5;

const [SPACE, QUOTE, COMMA] = [32, 34, 44];
const [CACHE_LINE_BYTES, PAGE_BYTES] = [64, 4096];
const RECENT_WORDS = 32;

const scanner = new DecimalScanner();

let lastOffset = 0;

/** Large buffers all begin at the same place in a page, so a row's cells would push each other out of the cache. */
function staggered(byteCount: number): [buffer: ArrayBuffer, offset: number] {
  lastOffset = (lastOffset + CACHE_LINE_BYTES) % PAGE_BYTES;
  const offset = byteCount < PAGE_BYTES ? 0 : lastOffset;
  return [new ArrayBuffer(offset + byteCount), offset];
}

function isSlice(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let at = start; at < end; at++) if (text.charCodeAt(at) !== word.charCodeAt(at - start)) return false;
  return true;
}

/** A column's cells, each read on its own, before anything is decided about the whole. */
export class RawColumn {
  /** A cell's number. It means nothing for a word, until `blankWords`. */
  values: Float64Array;
  /** `WORD`, or a number's `Mark` if it is unsure. Most cells are neither, and are spared a write. */
  marks: Uint8Array;
  readonly words: string[] = [];
  /** A bit for each mark that some cell has. */
  marksSeen = 0;
  firstUnsure: { row: number; text: string } | undefined;

  private readonly keepsText: boolean;
  /** Not made while all words are the first, as in a column of numbers with gaps. */
  private wordPlaces: Int32Array | undefined;
  private readonly placeOfWord = new Map<string, number>();
  /** By length and first letter. Most columns repeat a few words, which are found here without making a string. */
  private readonly recentWords = Array<{ cell: string; place: number } | undefined>(RECENT_WORDS);
  private currency = '';
  private isPercent: boolean | undefined;

  /** With `keepsText` every cell is a word, so that 007 stays 007. */
  constructor(capacity: number, keepsText = false) {
    this.values = new Float64Array(...staggered(8 * capacity));
    this.marks = new Uint8Array(...staggered(capacity));
    this.keepsText = keepsText;
  }

  set(row: number, cell: Cell): void {
    if (this.keepsText) return this.setWord(row, String(cell));
    if (typeof cell === 'number') return this.store(row, cell, Mark.none);
    // Even an empty map would hash the cell.
    const known = this.words.length > 0 ? this.placeOfWord.get(cell) : undefined;
    if (known !== undefined) return this.storeWord(row, known);
    const reading = readNumber(cell);
    if (!reading || !this.acceptsUnit(reading.unit, reading.value)) return this.setWord(row, cell);
    if (reading.mark >= Mark.unsurePoint) this.firstUnsure ??= { row, text: cell.trim() };
    this.store(row, reading.value, reading.mark);
  }

  /** Like `set`, for the cells of a line in turn. Returns how many were set, and whether any text is left over. */
  static setLine(columns: RawColumn[], row: number, line: PlainRow): { count: number; hasMore: boolean } {
    scanner.load(line.chunk);
    const { codes } = scanner;
    const delimiter = line.delimiter.charCodeAt(0);
    let { start } = line;
    let count = 0;
    while (count < columns.length && start <= line.end) {
      const column = columns[count++];
      const quotes = codes[start] === QUOTE ? 1 : 0;
      const closer = quotes ? QUOTE : delimiter;
      let end = start + quotes;
      while (codes[end] === SPACE) end++;
      const isNumber = column.isPercent === false && scanner.scan(end, closer !== COMMA);
      if (isNumber) end = scanner.end;
      const isWholeCell = codes[end] === closer || end === line.end;
      if (isNumber && isWholeCell && (scanner.mark < Mark.unsurePoint || column.firstUnsure)) {
        column.store(row, scanner.value, scanner.mark);
      } else {
        while (end < line.end && codes[end] !== closer) end++;
        column.setFromSlice(row, start + quotes, end);
      }
      start = end + quotes + 1;
    }
    return { count, hasMore: start < line.end };
  }

  hasAny(...marks: number[]): boolean {
    return marks.some((mark) => this.marksSeen & (1 << mark));
  }

  wordAt(row: number): string | undefined {
    return this.marks[row] === WORD ? this.words[this.placeAt(row)] : undefined;
  }

  /** Where a word is in `words`. */
  placeAt(row: number): number {
    return this.wordPlaces?.[row] ?? 0;
  }

  /** For a column of words alone. */
  get places(): Int32Array {
    return this.wordPlaces?.subarray(0, this.marks.length) ?? new Int32Array(this.marks.length);
  }

  /** `values`, with NaN for each word. Left until now, as a column of text never needs that memory. */
  blankWords(): Float64Array {
    const { values, marks } = this;
    for (let row = marks.indexOf(WORD); row >= 0; row = marks.indexOf(WORD, row + 1)) values[row] = NaN;
    return values;
  }

  truncate(rowCount: number): void {
    const losesWords = this.marks.includes(WORD, rowCount);
    this.values = this.values.subarray(0, rowCount);
    this.marks = this.marks.subarray(0, rowCount);
    if (!losesWords) return;
    // Words are listed as they first come, so those of the lost rows alone are the last.
    this.words.length = this.marks.reduce(
      (count, mark, row) => (mark === WORD ? Math.max(count, this.placeAt(row) + 1) : count),
      0,
    );
  }

  private setFromSlice(row: number, start: number, end: number): void {
    const slot = (end - start + 7 * scanner.codes[start]) % RECENT_WORDS;
    const recent = this.recentWords[slot];
    if (recent && isSlice(recent.cell, scanner.text, start, end)) return this.storeWord(row, recent.place);
    const cell = scanner.text.slice(start, end);
    this.set(row, cell);
    if (this.marks[row] === WORD) this.recentWords[slot] = { cell, place: this.placeAt(row) };
  }

  /** Dollars among euros, or 15 among percentages, are for the user to settle. */
  private acceptsUnit(unit: string, value: number): boolean {
    if (value === 0) return true;
    if (unit === '' || unit === '%') return (this.isPercent ??= unit === '%') === (unit === '%');
    return !(this.isPercent ??= false) && (this.currency ||= unit) === unit;
  }

  private setWord(row: number, text: string): void {
    let place = this.placeOfWord.get(text);
    if (place === undefined) {
      place = this.words.push(tidy(text)) - 1;
      this.placeOfWord.set(text, place);
    }
    this.storeWord(row, place);
  }

  private storeWord(row: number, place: number): void {
    if (place > 0) this.wordPlaces ??= new Int32Array(...staggered(4 * this.marks.length));
    if (this.wordPlaces) this.wordPlaces[row] = place;
    this.marks[row] = WORD;
    this.marksSeen |= 1 << WORD;
  }

  private store(row: number, value: number, mark: number): void {
    this.values[row] = value;
    if (mark >= Mark.unsurePoint) this.marks[row] = mark;
    this.marksSeen |= 1 << mark;
  }
}

export const hasNumbers = ({ marks }: RawColumn): boolean =>
  Object.values(Mark).some((mark) => marks.includes(mark));
