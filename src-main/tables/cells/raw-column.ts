import type { Cell } from '../grid/grid.ts';
import { DecimalScanner, Mark } from './decimal-scanner.ts';
import { readNumber } from './numbers.ts';
import { tidy } from './words.ts';

/** Stands in `marks` for a cell that is not a number. */
export const WORD = 5;

const [SPACE, QUOTE] = [32, 34];
const scanner = new DecimalScanner();

/** A column's cells, each read on its own, before anything is decided about the whole. */
export class RawColumn {
  /** A cell's number, or its place in `words`. */
  values: Float64Array;
  /** A cell's `Mark`, or `WORD`. */
  marks: Uint8Array;
  readonly words: string[] = [];
  /** How many cells have each mark. */
  readonly markCounts = new Int32Array(WORD + 1);
  firstUnsure: { row: number; text: string } | undefined;

  private readonly keepsText: boolean;
  private readonly placeOfWord = new Map<string, number>();
  private currency = '';
  private isPercent: boolean | undefined;

  /** With `keepsText` every cell is a word, so that 007 stays 007. */
  constructor(capacity: number, keepsText = false) {
    this.values = new Float64Array(capacity);
    this.marks = new Uint8Array(capacity);
    this.keepsText = keepsText;
  }

  set(row: number, cell: Cell): void {
    if (this.keepsText) return this.setWord(row, String(cell));
    if (typeof cell === 'number') return this.store(row, cell, Mark.none);
    const known = this.placeOfWord.get(cell);
    if (known !== undefined) return this.store(row, known, WORD);
    const reading = readNumber(cell);
    if (!reading || !this.acceptsUnit(reading.unit, reading.value)) return this.setWord(row, cell);
    if (reading.mark >= Mark.unsurePoint) this.firstUnsure ??= { row, text: cell.trim() };
    this.store(row, reading.value, reading.mark);
  }

  /** Like `set`, for the cell that begins at `start` in a `PlainRow`. Returns where the next one begins. */
  setFromLine(row: number, line: string, start: number, delimiter: string): number {
    const quotes = start < line.length && line.charCodeAt(start) === QUOTE ? 1 : 0;
    const closer = quotes ? '"' : delimiter;
    let first = start + quotes;
    while (first < line.length && line.charCodeAt(first) === SPACE) first++;
    if (this.isPercent === false && scanner.scan(line, first, closer !== ',')) {
      const { value, mark, end } = scanner;
      const isWholeCell = end === line.length || line.charCodeAt(end) === closer.charCodeAt(0);
      if (isWholeCell && (mark < Mark.unsurePoint || this.firstUnsure)) {
        this.store(row, value, mark);
        return end + quotes + 1;
      }
    }
    const next = line.indexOf(closer, start + quotes);
    const end = next < 0 ? line.length : next;
    this.set(row, line.slice(start + quotes, end));
    return end + quotes + 1;
  }

  wordAt(row: number): string | undefined {
    return this.marks[row] === WORD ? this.words[this.values[row]] : undefined;
  }

  truncate(rowCount: number): void {
    const losesWords = this.marks.includes(WORD, rowCount);
    this.values = this.values.subarray(0, rowCount);
    this.marks = this.marks.subarray(0, rowCount);
    if (!losesWords) return;
    // Words are listed as they first come, so those of the lost rows alone are the last.
    this.words.length = this.values.reduce(
      (count, place, row) => (this.marks[row] === WORD ? Math.max(count, place + 1) : count),
      0,
    );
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
    this.store(row, place, WORD);
  }

  private store(row: number, value: number, mark: number): void {
    this.values[row] = value;
    this.marks[row] = mark;
    this.markCounts[mark]++;
  }
}

export const hasNumbers = ({ marks }: RawColumn): boolean => marks.some((mark) => mark !== WORD);
