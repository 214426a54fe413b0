// The words of the native menu and dialogs. The page chooses them, and the last are kept for the next launch's first menu.
import { readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import { ENGLISH, setLocale } from '#contract/text.ts';
import { onPageMessage } from './gateway.ts';

const LocaleSchema = v.object({
  language: v.string(),
  region: v.string(),
  texts: v.record(v.string(), v.string()),
});

const path = (): string => join(app.getPath('userData'), 'menu-words.json');

/** Calls `onChange` at once, and again whenever the words are others. */
export function followLanguage(window: BrowserWindow, onChange: () => void): void {
  let words = '{}';
  try {
    const kept = v.parse(LocaleSchema, JSON.parse(readFileSync(path(), 'utf8')));
    setLocale(kept);
    words = JSON.stringify(kept.texts);
    onChange();
  } catch {
    setLocale(ENGLISH);
    onChange();
  }
  onPageMessage(window, 'locale', (locale) => {
    setLocale(locale);
    if (words === (words = JSON.stringify(locale.texts))) return;
    onChange();
    // Without the file, the next launch's menu is English for a moment.
    (words === '{}' ? rm(path()) : writeFile(path(), JSON.stringify(locale))).catch(() => undefined);
  });
}
