import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ensureString } from 'ensure-string';
import { Refusal } from '../../engine/refusal.ts';

// Node 20's own decoder loses the euro sign of Windows-1252.
Object.assign(globalThis, { TextDecoder });

const LINE_FEED = 10;
/** Small enough that a chunk's cells are collected as young garbage. */
const CHUNK_LENGTH = 1 << 16;
export const LONGEST_ROW = 1 << 22;

/** Where the line that holds `position` ends, with its line end. */
function endOfLine(text: string, position: number): number {
  const rest = text.slice(position, position + LONGEST_ROW);
  const lineEnd = /\r{0,2}\n|\r/.exec(rest);
  if (lineEnd) return position + lineEnd.index + lineEnd[0].length;
  if (rest.length < LONGEST_ROW) return text.length;
  throw new Refusal(
    'The file has a line of over 4 million characters, so it is not a table with a row on each line.',
  );
}

/** Two returns before a line feed come from Windows programs that convert line ends twice. */
const withLineFeeds = (chunk: string): string =>
  chunk.includes('\r') ? chunk.replace(/\r\r?\n|\r/g, '\n') : chunk;

/** Decodes some lines at a time, since the whole text would take up to twice the file's memory again. */
function* decoded(bytes: Uint8Array): Generator<string> {
  // UTF-16 cannot be cut: its byte-order mark is only at the start.
  const step = bytes[0] >= 0xfe ? bytes.length : CHUNK_LENGTH;
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(LINE_FEED, start + step) + 1 || bytes.length;
    yield ensureString(bytes.subarray(start, end));
    start = end;
  }
}

/** The file's text in runs of whole lines, each ended by a line feed alone. */
export function* chunksOf(bytes: Uint8Array): Generator<string> {
  for (const text of decoded(bytes)) {
    for (let start = 0; start < text.length;) {
      const end = endOfLine(text, start + CHUNK_LENGTH);
      yield withLineFeeds(text.slice(start, end));
      start = end;
    }
  }
}

export const linesOf = (chunk: string): string[] =>
  (chunk.endsWith('\n') ? chunk.slice(0, -1) : chunk).split('\n');
