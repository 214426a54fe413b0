// A language as one file, going out to a teacher and coming back.
import { ensureString } from 'ensure-string';
import { Refusal } from '#contract/files.ts';
import { readPack } from '#contract/languages/pack.ts';
import { writePo, type Entry } from '#contract/languages/po.ts';
import { englishTexts } from '#contract/languages/texts.ts';
import { locale, message, t, type Texts } from '#contract/text.ts';
import { exportFile } from '#renderer/files/export.ts';
import { englishTermNamed, TERMS } from '#renderer/lessons/glossary/glossary.ts';
import { IN_ENGLISH } from '#renderer/lessons/library.ts';
import { language } from './language.svelte.ts';

/** A browser's storage holds about this many. */
const MOST_PACKS = 6;

const english = (): Texts => englishTexts(TERMS, IN_ENGLISH);

export async function openPack(file: File, signal: AbortSignal): Promise<void> {
  const source = ensureString(await file.arrayBuffer());
  const { pack, report } = readPack(source, english(), (name) => englishTermNamed(name) !== undefined);
  if (language.own.length >= MOST_PACKS && !language.own.includes(pack.language))
    throw new Refusal(message('pack.tooMany', { most: MOST_PACKS }));
  signal.throwIfAborted();
  const isKept = await language.add(pack);
  language.report = { ...report, file: file.name, isKept };
  language.isDialogOpen = true;
}

const help = (): string[] => t('pack.help').split('\n');

/** The language on screen. */
export function exportPack(): Promise<void> {
  const { language: tag, texts, sources } = locale();
  const all = english();
  const entries = new Map<string, Entry>(
    Object.entries(texts).map(([key, text]) => [key, { english: sources?.[key] ?? all[key], text }]),
  );
  const comments = [...(language.isModelMade ? [t('language.notice')] : []), ...help()];
  return exportFile(`shrinkbox-${tag}.po`, writePo({ language: tag, entries }, all, comments));
}

export const exportTemplate = (): Promise<void> =>
  exportFile('shrinkbox-new.po', writePo({ language: '', entries: new Map() }, english(), help()));
