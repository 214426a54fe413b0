import fc from 'fast-check';
import { expect, test } from 'vitest';
import { storeRow } from '../grid/data-rows.ts';
import { PlainRow } from '../grid/grid.ts';
import { RawColumn } from './raw-column.ts';

const WIDTH = 8;
const NUMBERS = [
  '1',
  '-0',
  '-2.5',
  '1.234',
  '1,5',
  '3e-2',
  '4e',
  ' 7',
  '8 ',
  '5%',
  '€6',
  '0.30000000000000004',
];
// The low bytes of "ı" and "Ļ" are those of "1" and ";".
const WORDS = ['', '-', 'north', 'notch', 'né', 'nÿ', 'nĀ', 'ı', '2Ļ', '😀', '9\0', 'a long name of a place'];

test('cells read in place give what they give one by one', () => {
  const cell = fc.tuple(fc.constantFrom(...NUMBERS, ...WORDS), fc.constantFrom('', '"'));
  const table = fc.array(fc.array(cell, { minLength: WIDTH, maxLength: WIDTH }), { minLength: 10 });
  const read = (rows) => {
    const columns = Array.from({ length: WIDTH }, () => new RawColumn(rows.length));
    rows.forEach((gridRow, row) => storeRow(gridRow, columns, row));
    return columns.map(({ values, places, marks, marksSeen, words, firstUnsure }) => ({
      values,
      places,
      marks,
      marksSeen,
      words,
      firstUnsure,
    }));
  };
  const lineOf = (cells) => cells.map(([text, quote]) => quote + text + quote).join(';');
  fc.assert(
    fc.property(table, (rows) => {
      expect(read(rows.map((cells) => new PlainRow(1, `1;"\n${lineOf(cells)}\n2;"`, 4, ';')))).toEqual(
        read(rows.map((cells) => ({ line: 1, cells: cells.map(([text]) => text) }))),
      );
    }),
    { seed: 1 },
  );
});
