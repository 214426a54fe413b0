import { parse } from 'yaml';
import { rewordTerm, type Term } from '#contract/languages/texts.ts';
import { alphabetical, inLocale, perLocale } from '#contract/text.ts';
import text from '../../../assets/glossary.yaml?raw';
import { searchKey, startsAWord } from './search-key.ts';

export type { Term };

/** In English. */
export const TERMS: Term[] = parse(text);

const keysOf = ({ term, forms = [] }: Term): string[] => [term, ...forms].map(searchKey).filter(Boolean);

const ENGLISH_BY_KEY = new Map(TERMS.flatMap((entry) => keysOf(entry).map((key) => [key, entry])));

/** Each term in the language on screen, with all that it can be found by: its English names too. */
const local = perLocale(() => {
  const all = TERMS.map((english) => {
    const entry = rewordTerm(english, inLocale);
    return { entry, keys: [...keysOf(entry), ...keysOf(english)] };
  });
  const isEnglish = all.every(({ entry }, place) => entry.term === TERMS[place].term);
  return isEnglish ? all : all.sort((a, b) => alphabetical(a.entry.term, b.entry.term));
});

export const termWithId = (id: string | undefined): Term | undefined =>
  local().find(({ entry }) => entry.id === id)?.entry;

export const englishTermNamed = (words: string): Term | undefined => ENGLISH_BY_KEY.get(searchKey(words));

/** An English name comes first, so that a lesson links to the same term in every language. */
export function termNamed(words: string): Term | undefined {
  const key = searchKey(words);
  return termWithId(ENGLISH_BY_KEY.get(key)?.id) ?? local().find(({ keys }) => keys.includes(key))?.entry;
}

/** The term of that very name, then those with it in a name, then those with it in their text. */
export function searchTerms(typed: string): Term[] {
  const wanted = searchKey(typed);
  const found = [
    local().filter(({ entry }) => searchKey(entry.term) === wanted),
    local().filter(({ keys }) => keys.includes(wanted)),
    local().filter(({ keys }) => keys.some((key) => key.includes(wanted))),
    local().filter(({ entry: { meaning, note = '' } }) => startsAWord(wanted, `${meaning} ${note}`)),
  ];
  return [...new Set(found.flat().map(({ entry }) => entry))];
}
