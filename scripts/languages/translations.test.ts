import { readFileSync } from 'node:fs';
import { group } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { faultIn } from '#contract/languages/check.ts';
import { isCurrent } from '#contract/languages/po.ts';
import { LINK, rewordLesson } from '#contract/languages/texts.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { CATALOGUE, say } from '#contract/text.ts';
import { englishTermNamed } from '#renderer/lessons/glossary/glossary.ts';
import { masterIn } from './assignments.ts';
import { asset, currentTexts, DOMAINS, LANGUAGES, lessonsIn, poOf } from './sources.ts';

const ENGLISH = Object.entries(DOMAINS).map(([domain, englishOf]) => [domain, englishOf()]);
const isTerm = (name) => englishTermNamed(name) !== undefined;
const linksIn = (text) =>
  new Set([...text.matchAll(LINK)].flatMap(([, , name]) => englishTermNamed(name)?.id ?? []));
const boldIn = (text) => [...text.matchAll(/\*\*([^*]+)\*\*/g)].map(([, bold]) => bold);
const wordless = (lesson) => rewordLesson(lesson, '', () => '');

test('the app has three languages besides English', () => expect(LANGUAGES).toEqual(['es', 'fr', 'zh-Hans']));

describe.each(LANGUAGES)('%s', (language) => {
  test.each(ENGLISH)('%s: no text is missing or outdated', (domain, english) => {
    const { entries } = poOf(domain, language);
    expect(Object.keys(english).filter((key) => !isCurrent(entries.get(key), english[key]))).toEqual([]);
  });

  test.each(ENGLISH)('%s: every text has the placeholders and links of its English', (domain, english) => {
    const faults = Object.entries(currentTexts(domain, language, english)).flatMap(([key, text]) => {
      const fault = faultIn(key, english[key], text, isTerm);
      if (/^(course|homework)\./.test(key)) expect(linksIn(text), key).toEqual(linksIn(english[key]));
      return fault ? `${key}: ${say(fault)}` : [];
    });
    expect(faults).toEqual([]);
  });

  test('a lesson names each control in bold as the screen does', () => {
    const english = Object.assign({}, ...ENGLISH.map(([, texts]) => texts));
    const texts = Object.assign({}, ...ENGLISH.map(([domain, all]) => currentTexts(domain, language, all)));
    const labels = group(Object.keys(CATALOGUE), (id) => CATALOGUE[id]);
    const misnamed = Object.keys(texts).flatMap((key) =>
      boldIn(english[key])
        .filter((bold) => /^[A-Z]/.test(bold) && labels.has(bold))
        .filter((bold) => !labels.get(bold).some((id) => boldIn(texts[key]).includes(texts[id])))
        .map((bold) => `${key}: ${bold}`),
    );
    expect(misnamed).toEqual([]);
  });

  test('each native menu has a letter of its own', () => {
    const texts = currentTexts(ENGLISH[0][0], language, ENGLISH[0][1]);
    const letters = ['File', 'Edit', 'Lab', 'View', 'Help'].map((menu) =>
      /&(.)/.exec(texts[`menu.${menu}`])[1].toLowerCase(),
    );
    expect(new Set(letters).size).toBe(letters.length);
  });

  test.each(lessonsIn('assignments'))('the assignment $id differs only in its words', ({ id, file }) => {
    const english = readFileSync(asset(`assignments/${file}`), 'utf8');
    const [theirs, ours] = [masterIn(language, id, english), english].map((text) => readLesson(text));
    expect(theirs.steps[0].say).not.toBe(ours.steps[0].say);
    expect(wordless(theirs)).toEqual(wordless(ours));
  });
});

test('every sentence of every lesson and assignment is offered for translation', () => {
  const SETTINGS = ['setup', 'numbers', 'has', 'solution', 'formulas', 'code'];
  for (const { id, lesson } of [...lessonsIn('lessons'), ...lessonsIn('assignments')]) {
    const left = JSON.stringify(wordless(lesson), (key, value) =>
      SETTINGS.includes(key) ? undefined : value,
    );
    expect(left.match(/"[^"]*[a-z] [a-z][^"]*"/gi), id).toBeNull();
  }
});
