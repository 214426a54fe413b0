import { afterEach, expect, test } from 'vitest';
import { ENGLISH, setLocale } from '#contract/text.ts';
import { currentTexts } from '../../scripts/languages/sources.ts';
import { searchTerms, termNamed } from './glossary/glossary.ts';
import { BUILT_IN } from './library.ts';
import { piecesOf } from './wording.ts';

const TEXTS = Object.fromEntries(['es', 'fr', 'zh-Hans'].map((tag) => [tag, currentTexts('languages', tag)]));
const speak = (language) => setLocale({ language, region: language, texts: TEXTS[language] });

afterEach(() => setLocale(ENGLISH));

test('a step that is open follows the language, and so does the copy that the worker is sent', () => {
  const [step] = BUILT_IN[0].lesson.steps;
  const english = structuredClone(step);
  speak('zh-Hans');
  expect(structuredClone(step).question.options[0].text).toMatch(/\p{sc=Han}/u);
  expect(BUILT_IN[0].title).toMatch(/^1\. \p{sc=Han}/u);
  setLocale(ENGLISH);
  expect(step).toEqual(english);
});

test.each([
  ['fr', 'penalite', 'penalty'],
  ['fr', 'Validation croisée', 'cross-validation'],
  ['fr', 'cross validation', 'cross-validation'],
  ['es', 'regularizacion', 'regularisation'],
  ['zh-Hans', '交叉验证', 'cross-validation'],
  ['zh-Hans', '岭', 'ridge'],
])('in %s, a search for %s finds %s first', (language, typed, id) => {
  speak(language);
  expect(searchTerms(typed)[0].id).toBe(id);
});

test('a link shows its own words, and a teacher can link by the term on screen', () => {
  speak('fr');
  expect(piecesOf('[croisée|cross-validation] [a|b]').filter(({ text }) => text)).toEqual([
    { text: 'croisée', term: termNamed('validation croisée') },
    { text: ' ' },
    { text: '[a|b]' },
  ]);
});
