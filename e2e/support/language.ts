// Lets a test that is written in the screen's English run in another language.
import { test } from 'playwright/test';
import { systemLanguage } from '#contract/languages/choose.ts';
import { rewordLesson } from '#contract/languages/texts.ts';
import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import type { Lesson, Step } from '#contract/lessons/lesson.ts';
import {
  CATALOGUE,
  ENGLISH,
  inLocale,
  locale,
  say,
  setLocale,
  withDecimalMark,
  type MessageId,
} from '#contract/text.ts';
import { currentTexts, LANGUAGES, lessonsIn } from '../../scripts/languages/sources.ts';

/** For the tests of a `describe`: the app starts on a system with this locale, and `t` and `shown` follow it. */
export function useLocale(region: string): void {
  const language = systemLanguage({ languages: [region], region }, LANGUAGES);
  test.use({ locale: region });
  test.beforeAll(() => setLocale({ language, region, texts: currentTexts('languages', language) }));
  test.afterAll(() => setLocale(ENGLISH));
}

const escaped = (text: string): string => text.replace(/[.*+?^$()|[\]\\]/g, '\\$&');

/** Every translation of a label, since two messages may have one English. */
function translationsOf(english: string): string[] {
  if (!/\p{L}{2}/u.test(english)) return [withDecimalMark(english)];
  return Object.entries<string>(CATALOGUE).flatMap(([id, text]) => {
    if (!/^[^{]*\p{L}|\}[^{]*\p{L}[^{}]*$/u.test(text) || /\{\w+,/.test(text)) return [];
    const pattern = escaped(text).replace(/\{(\w+)\}/g, (whole, name, at, all) =>
      all.indexOf(whole) < at ? `\\k<${name}>` : `(?<${name}>.+)`,
    );
    const match = new RegExp(`^${pattern}$`).exec(english);
    const values = Object.entries(match?.groups ?? {}).map(([name, part]) => [
      name,
      translationsOf(part)[0] ?? part,
    ]);
    return match ? say({ id: id as MessageId, values: Object.fromEntries(values) }) : [];
  });
}

/** What stands on screen where English has just these words. */
export function shown(english: string): string | RegExp {
  if (locale() === ENGLISH) return english;
  const texts = translationsOf(english);
  if (texts.length === 0) throw new Error(`No message reads “${english}”.`);
  return new RegExp(`^(${texts.map((text) => escaped(text).replace(/\s/g, '\\s')).join('|')})$`);
}

let localLessons: Lesson[] | undefined;

/** One of `LESSONS`, in the words of the screen. */
export function localLesson(lesson: Lesson): Lesson {
  localLessons ??= lessonsIn('lessons').map(({ id }, place) =>
    rewordLesson(LESSONS[place], `course.${id}`, inLocale),
  );
  return localLessons[LESSONS.indexOf(lesson)];
}

export function localStep(step: Step): Step {
  const lesson = LESSONS.find(({ steps }) => steps.includes(step));
  return lesson ? localLesson(lesson).steps[lesson.steps.indexOf(step)] : step;
}
