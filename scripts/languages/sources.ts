// The English and its translations, as they lie in the project's folders.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import { readPo, type Po } from '#contract/languages/po.ts';
import { englishTexts, rewordLesson, textsIn, type Term } from '#contract/languages/texts.ts';
import type { Texts } from '#contract/text.ts';

export const asset = (path: string): string => resolve(import.meta.dirname, '../../assets', path);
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
    textsIn((reword) => {
      for (const { id, lesson } of lessonsIn('assignments')) rewordLesson(lesson, `homework.${id}`, reword);
    }),
};

export const poPath = (domain: string, language: string): string => asset(`${domain}/${language}.po`);

export function poOf(domain: string, language: string): Po {
  const path = poPath(domain, language);
  return { language, entries: existsSync(path) ? readPo(readFileSync(path, 'utf8')).entries : new Map() };
}

export const NOTICE = ['Translated by a language model, and not yet checked by a native speaker.'];
