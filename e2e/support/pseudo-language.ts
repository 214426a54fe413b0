// A language pack in which every letter is accented. A plain word on its screen would be English in every language.
import type { Page } from 'playwright';
import { pseudoPack } from '#contract/languages/fixtures/pseudo-language.ts';
import { DOMAINS } from '../../scripts/languages/sources.ts';

export { accented } from '#contract/languages/fixtures/pseudo-language.ts';

/** Single letters are mathematical symbols. */
const PLAIN_WORDS = /[A-Za-z]{2,}(?: [A-Za-z]+)*/g;

/** These are the same in every language: the product, the term ab, files' endings and text encodings. */
const NAMES =
  /Shrinkbox|\bab\b|\.(csv|shrinkbox|yaml)\b|\b(UTF|Windows|ISO|KOI8|Shift|EUC)-\w+|Macintosh|GB18030|Big5/g;

let stored: string | undefined;

/** As if the pack had been dropped at an earlier launch. */
export async function speakPseudoLanguage(page: Page): Promise<void> {
  stored ??= JSON.stringify(pseudoPack(DOMAINS.languages()));
  await page.evaluate((pack) => {
    Object.assign(localStorage, { 'pack-el': pack, packs: 'el', language: 'el' });
  }, stored);
  await page.reload();
  await page.locator('html[lang="el"] main').waitFor();
}

export const plainWordsIn = (text: string): string[] => text.replace(NAMES, '').match(PLAIN_WORDS) ?? [];

/** Each text, tooltip and accessible name that has a plain word, whether it is shown or only read aloud. */
export async function plainTextsOn(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const spoken = /^(title|alt|placeholder|aria-(label|valuetext|description|roledescription))$/;
    return [...document.querySelectorAll('title, body *')]
      .filter((element) => !element.closest('script, style, pre, code, math, body [lang]'))
      .flatMap((element) => {
        const nodes = [...element.childNodes].filter((node) => node instanceof Text);
        const attributes = [...element.attributes].filter(({ name }) => spoken.test(name));
        return [...nodes, ...attributes].map(({ nodeValue }) => nodeValue ?? '');
      });
  });
  return texts.filter((text) => plainWordsIn(text).length > 0).map((text) => text.trim());
}
