import { parse, stringify } from 'yaml';
import { rewordLesson } from '../../src-main/contract/languages/texts.ts';
import { ENGLISH, inLocale, setLocale } from '../../src-main/contract/text.ts';
import { currentTexts } from './sources.ts';

/** A file's numbers cannot follow the reader's region. All of Spanish reads a decimal point, and not all a comma. */
const REGIONS: Record<string, string> = { es: 'es-419' };

/**
 * A ready-made assignment's master in another language. Its ids and settings stay, so that either master marks a
 * hand-in from either copy.
 */
export function masterIn(language: string, name: string, english: string): string {
  setLocale({
    language,
    region: REGIONS[language] ?? language,
    texts: currentTexts('languages/assignments', language),
  });
  try {
    return stringify(rewordLesson(parse(english), `homework.${name}`, inLocale), {
      aliasDuplicateObjects: false,
    });
  } finally {
    setLocale(ENGLISH);
  }
}
