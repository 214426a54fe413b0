// The English and its translations, as they lie in the project's folders.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { isCurrent, readPo, type Po } from '../../src-main/contract/languages/po.ts';
import { englishTexts, lessonTexts, type Term } from '../../src-main/contract/languages/texts.ts';
import type { Texts } from '../../src-main/contract/text.ts';

export const asset = (path: string): string =>
  fileURLToPath(new URL(`../../assets/${path}`, import.meta.url));
const read = (path: string): string => readFileSync(asset(path), 'utf8');

export function lessonsIn(folder: string): { id: string; file: string; lesson: object }[] {
  const files = existsSync(asset(folder)) ? readdirSync(asset(folder)) : [];
  return files
    .filter((file) => file.endsWith('.yaml'))
    .toSorted()
    .map((file) => ({
      id: file.replace(/^\d+-|\.yaml$/g, ''),
      file,
      lesson: parse(read(`${folder}/${file}`)),
    }));
}

export const glossary = (): Term[] => parse(read('glossary.yaml'));

/** The English of each folder of PO files. The assignments' words give answers away, so they stay out of the app. */
export const DOMAINS: Record<string, () => Texts> = {
  languages: () => englishTexts(glossary(), lessonsIn('lessons')),
  'languages/assignments': () =>
    Object.assign(
      {},
      ...lessonsIn('assignments').map(({ id, lesson }) => lessonTexts(lesson, `homework.${id}`)),
    ),
};

export const poPath = (domain: string, language: string): string => asset(`${domain}/${language}.po`);

export function poOf(domain: string, language: string): Po {
  const path = poPath(domain, language);
  return { language, entries: existsSync(path) ? readPo(readFileSync(path, 'utf8')).entries : new Map() };
}

/** Those translations that are of today's English. */
export function currentTexts(domain: string, language: string, english = DOMAINS[domain]()): Texts {
  const sound = [...poOf(domain, language).entries].filter(([key, entry]) => isCurrent(entry, english[key]));
  return Object.fromEntries(sound.map(([key, { text }]) => [key, text]));
}

export const LANGUAGES = (existsSync(asset('languages')) ? readdirSync(asset('languages')) : [])
  .filter((file) => file.endsWith('.po'))
  .map((file) => file.replace('.po', ''));

export const NOTICE = ['Translated by a language model, and not yet checked by a native speaker.'];
