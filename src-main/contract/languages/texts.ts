// Finds the words in the catalogue, a lesson and the glossary, and gives each text a key that outlasts rewording.
import { CATALOGUE } from '../../messages/catalogue.ts';
import { fit } from '../../messages/en/fit.ts';
import type { Texts } from '../text.ts';

/** Gives the words to use in place of `english`. */
export type Reword = (key: string, english: string) => string;

export interface Term {
  id: string;
  term: string;
  /** Other names for it. */
  forms?: string[];
  meaning: string;
  /** What follows from the meaning, which may be the answer to a lesson's question. */
  note?: string;
}

/** `[term]`, or `[shown words|term]`. */
export const LINK = /\[(?:([^[\]|]+)\|)?([^[\]|]+)\]/g;

const PROSE = 'title about say ask text feedback hints do otherwise explain remember where'.split(' ');
const SETTINGS = 'setup start numbers has solution'.split(' ');

/**
 * A copy of a lesson, as written or as checked, in other words. Each is asked for as it is read, so an open lesson
 * follows a change of language. An entry of a list goes by its id, or else its place.
 */
export function rewordLesson<Lesson extends object>(lesson: Lesson, name: string, reword: Reword): Lesson {
  function visit(part: unknown, key: string, field: string): unknown {
    if (typeof part === 'string' && field === 'formulas')
      return part.replace(/(?<=\\text\{)[^{}]+/g, (words) => reword(`formula.${words}`, words));
    if (typeof part === 'string')
      return PROSE.includes(field) && /\p{L}/u.test(part) ? reword(key, part.trim()) : part;
    if (typeof part !== 'object' || part === null || SETTINGS.includes(field)) return part;
    if (Array.isArray(part)) return part.map((item, i) => visit(item, `${key}.${item?.id ?? i + 1}`, field));
    const copy = {};
    for (const [inner, value] of Object.entries(part)) {
      const get = (): unknown => visit(value, inner === 'steps' ? key : `${key}.${inner}`, inner);
      const isWords = PROSE.includes(inner) || inner === 'formulas';
      Object.defineProperty(copy, inner, { enumerable: true, ...(isWords ? { get } : { value: get() }) });
    }
    return copy;
  }
  return visit(lesson, name, '') as Lesson;
}

export function rewordTerm({ id, term, forms, meaning, note }: Term, reword: Reword): Term {
  const words = (field: string, english: string): string => reword(`glossary.${id}.${field}`, english);
  return {
    id,
    term: words('term', term),
    forms: forms && words('forms', forms.join('; ')).split(/\s*[;；]\s*/),
    meaning: words('meaning', meaning),
    note: note && words('note', note),
  };
}

export function lessonTexts(lesson: object, name: string): Texts {
  return textsIn((reword) => JSON.stringify(rewordLesson(lesson, name, reword)));
}

/** Every text that `visit` would reword, in the order of reading. */
function textsIn(visit: (reword: Reword) => void): Texts {
  const texts: Texts = {};
  visit((key, english) => (texts[key] = english));
  return texts;
}

/** All that the app can say. `fit` speaks English only. */
export function englishTexts(
  terms: readonly Term[],
  lessons: readonly { id: string; lesson: object }[],
): Texts {
  return Object.assign(
    Object.fromEntries(Object.entries(CATALOGUE).filter(([id]) => !(id in fit))),
    textsIn((reword) => terms.map((term) => rewordTerm(term, reword))),
    ...lessons.map(({ id, lesson }) => lessonTexts(lesson, `course.${id}`)),
  );
}
