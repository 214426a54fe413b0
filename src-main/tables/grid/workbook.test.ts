import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, Zip, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Refusal } from '../../engine/refusal.ts';
import { finish } from '../../engine/task.ts';
import { finishAsync } from '../awaited.ts';
import { openTableFile } from '../table-file.ts';

const FLATS = readFileSync(new URL('../fixtures/flats.xlsx', import.meta.url));
const SHEET = 'xl/worksheets/sheet2.xml';
const open = (bytes) => finishAsync(openTableFile(bytes));

test('lists the sheets, and reads the first with a table or the one chosen', async () => {
  const file = await open(FLATS);
  expect(file.sheets).toEqual(['Notes', 'Flats', 'Spring']);
  const { preview } = finish(file.read({}));
  expect(preview).toMatchObject({ sheet: 'Flats', headerLine: 3, rowCount: 12, problems: [] });
  expect(preview.firstRows[0]).toEqual({
    line: 4,
    cells: [1, 'Ann Müller', 137.8, 'north', '2024-01-15', 'TRUE', 0.12, 2860.39],
  });
  expect(finish(file.read({ sheet: 'spring' })).preview.rowCount).toBe(5);
  expect(() => finish(file.read({ sheet: 'Autumn' }))).toThrow('"Notes", "Flats", "Spring"');
});

test('refuses a workbook that unpacks past the limit, whatever size it declares', async () => {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  const part = { filename: SHEET, size: 10, crc: 0, compression: 8 };
  zip.add(part);
  part.ondata(null, deflateRawSync(Buffer.alloc(201 * 2 ** 20, ' '), { level: 1 }), true);
  zip.end();
  await expect(open(Buffer.concat(pieces))).rejects.toThrow('Once unpacked, the workbook is larger');
});

test('refuses a sheet that one far-off cell makes vast', async () => {
  const parts = unzipSync(FLATS);
  const farOff = '<row r="150000"><c r="XFD150000"><v>1</v></c></row></sheetData>';
  parts[SHEET] = strToU8(strFromU8(parts[SHEET]).replace('</sheetData>', farOff));
  await expect(open(zipSync(parts))).rejects.toThrow('20 million cells');
});

test('a workbook that is cut short or damaged is refused, or read as it was', async () => {
  const { firstRows } = finish((await open(FLATS)).read({})).preview;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 4, max: FLATS.length - 1 }), fc.boolean(), async (at, isCut) => {
      const file = await open(isCut ? FLATS.subarray(0, at) : FLATS.with(at, FLATS[at] ^ 1)).catch(
        (error) => error,
      );
      if (!(file instanceof Refusal)) expect(finish(file.read({})).preview.firstRows).toEqual(firstRows);
    }),
    { seed: 1, numRuns: 60 },
  );
});
