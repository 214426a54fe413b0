// A script holds its data, so it is made and sent in parts: a hundred megabytes at once would freeze the window.
import { range } from 'd3-array';
import type { Rows } from '../../engine/model.ts';
import { finish, inSlices, type Task } from '../../engine/task.ts';

const CELLS_IN_A_PART = 200_000;
/** In multiplications. */
const WORK_FOR_A_CELL = 100;

/** Text, or rows that are yet to be written out. */
export type Part = string | Rows;

/** A template that can also hold lists of parts. */
export function parts(texts: TemplateStringsArray, ...values: (string | number | Part[])[]): Part[] {
  const joined: Part[] = [''];
  for (const piece of texts.flatMap((text, i) => [text, values[i] ?? ''].flat())) {
    if (typeof piece === 'object') joined.push(piece);
    else if (typeof joined.at(-1) === 'string') joined[joined.length - 1] += String(piece);
    else joined.push(String(piece));
  }
  return joined;
}

/** One line a row, with commas between the cells and the target last. */
export function dataLines({ columns, target }: Rows): Part[] {
  const step = Math.ceil(CELLS_IN_A_PART / (columns.length + 1));
  const runs = range(0, target.length, step).map((start) => ({
    columns: columns.map((column) => column.subarray(start, start + step)),
    target: target.subarray(start, start + step),
  }));
  return ['\n', ...runs];
}

export function* textOf(part: Part): Task<string> {
  if (typeof part === 'string') return part;
  const columns = [...part.columns, part.target];
  const cells = columns.map(() => NaN);
  const lines: string[] = [];
  yield* inSlices(part.target.length, WORK_FOR_A_CELL * columns.length, (from, to) => {
    for (let row = from; row < to; row++) {
      for (let place = 0; place < columns.length; place++) cells[place] = columns[place][row];
      // The same digits as `join` gives, a third sooner.
      lines.push(JSON.stringify(cells).slice(1, -1), '\n');
    }
  });
  // Both languages read NaN.
  return lines.join('').replaceAll('null', 'NaN');
}

export const wholeText = (all: Part[]): string => all.map((part) => finish(textOf(part))).join('');
