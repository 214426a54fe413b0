// A teacher's PO file, checked against the English.
import { clipped } from '../clipped.ts';
import { Refusal } from '../files.ts';
import { message, type Locale, type Message, type Texts } from '../text.ts';
import { faultIn } from './check.ts';
import { tagOf } from './choose.ts';
import { readPo } from './po.ts';

export type Pack = Required<Omit<Locale, 'region'>>;

export interface Report {
  translated: number;
  /** Not counting those with a fault. */
  missing: number;
  faults: { key: string; cause: Message }[];
}

/** Keeps what is sound, and names what is not. */
export function readPack(
  source: string,
  english: Texts,
  isTerm: (name: string) => boolean,
): { pack: Pack; report: Report } {
  const po = readPo(source);
  if (![...po.entries.keys()].some((key) => Object.hasOwn(english, key)))
    throw new Refusal(message('pack.notAPack'));
  const language = tagOf(po.language);
  if (!language) throw new Refusal(message('pack.noLanguage'));

  const pack: Pack = { language, texts: {}, sources: {} };
  const faults: Report['faults'] = [];
  let missing = Object.keys(english).length;
  for (const [key, entry] of po.entries) {
    if (entry.text.trim() === '' && !entry.badLine) continue;
    if (!Object.hasOwn(english, key)) {
      faults.push({ key: clipped(key, 80), cause: message('pack.fault.key') });
      continue;
    }
    missing--;
    const cause = entry.badLine
      ? message('pack.fault.line', { line: entry.badLine })
      : entry.isFuzzy || entry.english !== english[key]
        ? message(entry.isFuzzy ? 'pack.fault.fuzzy' : 'pack.fault.outdated')
        : faultIn(key, entry.english, entry.text, isTerm);
    if (cause) faults.push({ key, cause });
    else [pack.texts[key], pack.sources[key]] = [entry.text, entry.english];
  }
  return { pack, report: { translated: Object.keys(pack.texts).length, missing, faults } };
}
