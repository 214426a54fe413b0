import { Parser } from 'saxen';
import type { Task } from '../../engine/task.ts';
import { LONGEST_ROW } from '../grid/lines.ts';
import type { Part } from './archive.ts';

export type Attributes = Record<string, string | undefined>;

/** Elements are named without their prefix, since programs choose their own. */
export interface Listener {
  open(name: string, attributes: () => Attributes, decode: (text: string) => string): void;
  text?(text: string): void;
  close?(name: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function* readXml(part: Part, listener: Listener): Task<void> {
  let bytesSinceTag = 0;
  const parser = new Parser()
    .on('openTag', (name, attributes, decode) => {
      bytesSinceTag = 0;
      listener.open(localName(name), attributes, decode);
    })
    .on('text', (text, decode) => listener.text?.(decode(text)))
    .on('cdata', (text) => listener.text?.(text))
    .on('closeTag', (name) => listener.close?.(localName(name)));
  const decoder = new TextDecoder();
  let bytesRead = 0;
  for (const piece of part.pieces()) {
    if (bytesSinceTag > LONGEST_ROW) throw new Error('No cell is this long.');
    bytesSinceTag += piece.length;
    parser.write(decoder.decode(piece, { stream: true }));
    yield (bytesRead += piece.length) / part.size;
  }
  parser.end();
}

export interface Element {
  name: string;
  parent: string | undefined;
  attributes: Attributes;
}

/** All the elements of a small part, in order. */
export function* elementsOf(part: Part | undefined): Task<Element[]> {
  const elements: Element[] = [];
  const parents: string[] = [];
  if (!part) return elements;
  yield* readXml(part, {
    open(name, attributes, decode) {
      const entries = Object.entries(attributes()).map(([key, text]) => [localName(key), decode(text ?? '')]);
      elements.push({ name, parent: parents.at(-1), attributes: Object.fromEntries(entries) as Attributes });
      parents.push(name);
    },
    close: () => parents.pop(),
  });
  return elements;
}
