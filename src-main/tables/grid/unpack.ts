import { strFromU8, Unzip, UnzipInflate, Zip, ZipPassThrough } from 'fflate';
import type { Task } from '../../engine/task.ts';
import { checkBytes, checkShape, SPARE_LINES } from '../limits.ts';

/** Deflate grows at most about a thousandfold, so one step unpacks to 4 MB at most. */
const STEP_BYTES = 4096;
/** A cell with content. One that only has a style closes itself. */
const CELL_ADDRESS = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g;
const LONGEST_TAG = 200;

/**
 * The workbook's XML parts in an archive with no compression, measured while they unpack.
 * The sizes that an archive declares can be false, and the library would unpack it all at once.
 */
export function* uncompressed(bytes: Uint8Array): Task<Blob> {
  const pieces: BlobPart[] = [];
  const archive = new Zip((_error, piece) => pieces.push(piece as Uint8Array<ArrayBuffer>));
  let byteCount = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const copy = new ZipPassThrough(part.name);
    const checkExtent = createExtentCheck();
    archive.add(copy);
    part.ondata = (error, piece, isLast) => {
      if (error) throw error;
      checkBytes((byteCount += piece.length), 'Once unpacked, the workbook');
      checkExtent(strFromU8(piece));
      copy.push(piece, isLast);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    yield start / bytes.length;
  }
  archive.end();
  return new Blob(pieces);
}

/** One far-off cell makes a small file into a vast sheet, since the library fills in all that lies between. */
function createExtentCheck(): (xml: string) => void {
  let tail = '';
  let rowCount = 0;
  let columnCount = 0;
  return (xml) => {
    const text = tail + xml;
    for (const [, letters, row] of text.matchAll(CELL_ADDRESS)) {
      const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
      rowCount = Math.max(rowCount, Number(row));
      columnCount = Math.max(columnCount, column);
    }
    checkShape(rowCount - SPARE_LINES, columnCount);
    tail = text.slice(-LONGEST_TAG);
  };
}
