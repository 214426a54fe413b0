import { sum } from 'd3-array';
import { Refusal } from '../../engine/refusal.ts';
import { asPart, type Task } from '../../engine/task.ts';
import type { Grid } from '../grid/grid.ts';
import { checkWorkbook } from '../limits.ts';
import { partsOf, type Part } from './archive.ts';
import { sharedStringsOf, sheetGrid, type Book } from './sheet.ts';
import { meaningsOf } from './styles.ts';
import { elementsOf } from './xml.ts';

/** The sheets that hold anything, by name. */
export function* workbookGrids(bytes: Uint8Array): Task<Map<string, Grid>> {
  try {
    return yield* gridsOf(partsOf(bytes));
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    const advice = 'This file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or as CSV.';
    throw new Refusal(advice, { cause });
  }
}

function* gridsOf(parts: Map<string, Part>): Task<Map<string, Grid>> {
  /** A path is taken from the workbook's own folder, unless it begins with a slash. */
  function partAt(path = ''): Part {
    const part = parts.get((path.startsWith('/') ? path.slice(1) : `xl/${path}`).toLowerCase());
    if (!part) throw new Error(`There is no part ${path}.`);
    return part;
  }
  const unpackedBytes = sum(parts.values(), ({ size }) => size);
  checkWorkbook(unpackedBytes, 0);

  const links = (yield* elementsOf(partAt('_rels/workbook.xml.rels'))).map(({ attributes }) => attributes);
  const linked = (kind: string): Part | undefined => {
    const link = links.find(({ Type }) => Type?.endsWith(`/${kind}`));
    return link && partAt(link.Target);
  };
  const contents = yield* elementsOf(partAt('workbook.xml'));
  const isFrom1904 = contents.some(({ attributes }) => /^(1|true)$/.test(attributes.date1904 ?? ''));
  const sheets = contents
    .filter(({ parent }) => parent === 'sheets')
    .map(({ attributes: { name = '', id } }) => ({
      name,
      part: partAt(links.find(({ Id }) => Id === id)?.Target),
    }));

  let cellCount = 0;
  const book: Book = {
    meanings: meaningsOf(yield* elementsOf(linked('styles'))),
    strings: yield* sharedStringsOf(linked('sharedStrings')),
    dayZero: isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
    countCells: (count) => checkWorkbook(unpackedBytes, (cellCount += count)),
  };
  const grids = new Map<string, Grid>();
  for (const [place, { name, part }] of sheets.entries()) {
    const grid = yield* asPart(place, sheets.length, sheetGrid(part, book));
    if (grid) grids.set(name, grid);
  }
  return grids;
}
