import { parse } from 'yaml';
import text from '../../../assets/glossary.yaml?raw';

export interface Term {
  term: string;
  /** Other ways to write it. */
  forms?: string[];
  meaning: string;
}

export const TERMS: Term[] = parse(text);

const BY_FORM = new Map(
  TERMS.flatMap((entry) => [entry.term, ...(entry.forms ?? [])].map((form) => [form.toLowerCase(), entry])),
);

export const findTerm = (words: string): Term | undefined => BY_FORM.get(words.toLowerCase());
