// A language as a gettext PO file: msgctxt is the key, msgid the English, and msgstr the translation.
import { createItem, parsePo, stringifyPo } from 'pofile-ts';
import type { Texts } from '../text.ts';

export interface Entry {
  /** What was translated. */
  english: string;
  text: string;
  /** Marked by gettext's tools, or a translator, as needing work. */
  isFuzzy?: boolean;
  /** The first of its lines that is not gettext's, from 1. */
  badLine?: number;
}

export interface Po {
  /** As the header gives it. */
  language: string;
  entries: Map<string, Entry>;
}

const SOUND_LINE = /^(#.*|((msgctxt|msgid(_plural)?|msgstr(\[\d\])?)\s*)?"[^"]*"|)$/;

export function readPo(source: string): Po {
  const { headers, items } = parsePo(source.replace(/^\ufeff/, ''));
  const entries = new Map<string, Entry>();
  for (const { msgctxt, msgid, msgstr, flags, obsolete } of items)
    if (msgctxt && !obsolete)
      entries.set(msgctxt, { english: msgid, text: msgstr[0] ?? '', isFuzzy: flags.fuzzy });
  // The parser makes what it can of a stray quotation mark, and says nothing.
  let entry: Entry | undefined;
  for (const [index, line] of source.split('\n').entries()) {
    const [, key] = /^msgctxt "(.*)"/.exec(line) ?? [];
    if (key) entry = entries.get(key);
    if (entry && !SOUND_LINE.test(line.replace(/\\./g, '').trim())) entry.badLine ??= index + 1;
  }
  return { language: headers.Language?.trim() ?? '', entries };
}

/** Whether it translates today's English. */
export const isCurrent = (entry: Entry | undefined, english: string): entry is Entry =>
  entry !== undefined &&
  entry.text.trim() !== '' &&
  entry.english === english &&
  !entry.isFuzzy &&
  !entry.badLine;

/** An entry for each English text. A translation of older English is kept, and marked fuzzy. */
export function writePo({ language, entries }: Po, english: Texts, comments: string[]): string {
  const items = Object.entries(english).map(([key, msgid]) => {
    const entry = entries.get(key);
    const flags: Record<string, boolean> = entry?.text && !isCurrent(entry, msgid) ? { fuzzy: true } : {};
    return { ...createItem(), msgctxt: key, msgid, msgstr: [entry?.text ?? ''], flags };
  });
  const headers = {
    'Project-Id-Version': 'Shrinkbox',
    Language: language.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
  };
  return stringifyPo({ comments, headers, items }, { foldLength: 0 });
}
