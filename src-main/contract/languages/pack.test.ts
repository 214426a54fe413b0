import { expect, test } from 'vitest';
import { CATALOGUE, say } from '../text.ts';
import { systemLanguage, usualRegion } from './choose.ts';
import { readPack } from './pack.ts';
import { readPo, writePo } from './po.ts';

const SAY = 'course.ridge.one.say';
const ENGLISH = {
  ...Object.fromEntries(
    ['menu.File', 'readout.zeros.count', 'errors.thinned', 'diagnosis.remedy.lambda'].map((id) => [
      id,
      CATALOGUE[id],
    ]),
  ),
  [SAY]: 'The **λ** is {lambda}.\nSee [ridge].',
  'course.ridge.one.title': 'One',
  'formula.subject to': 'subject to',
};

const poOf = (texts, language = 'pt_BR') =>
  writePo(
    {
      language,
      entries: new Map(Object.entries(texts).map(([key, text]) => [key, { english: ENGLISH[key], text }])),
    },
    ENGLISH,
    ['A note'],
  );
const read = (source) => readPack(source, ENGLISH, (name) => name === 'ridge');
const faultsOf = (source) => read(source).report.faults.map(({ key, cause }) => `${key}: ${say(cause)}`);

test('a pack gives back what was written, whatever the signs and line endings, and counts what is missing', () => {
  const texts = {
    'menu.File': '<b>"a" \\n \\ #</b>',
    [SAY]: '{lambda} **é**\n[岭|ridge] [0, 1]',
    'errors.thinned': '{size} / {count, number}',
  };
  for (const source of [poOf(texts), `\ufeff${poOf(texts).replaceAll('\n', '\r\n')}`]) {
    expect(read(source).pack).toMatchObject({ language: 'pt-BR', texts });
    expect(read(source).report).toEqual({ translated: 3, missing: 4, faults: [] });
  }
});

test.each([
  ['readout.zeros.count', '{zeros} de', 'leaves out {count}'],
  ['readout.zeros.count', '{zeros} de {count} {total}', 'has {total}'],
  ['readout.zeros.count', "{zeros} d'{count}", 'leaves out {count}'],
  ['readout.zeros.count', '{zeros} de {count', 'not valid ICU'],
  ['readout.zeros.count', '{zeros, date} de {count}', 'has {zeros, date}'],
  ['menu.File', '{constructor}', 'has {constructor}'],
  ['errors.thinned', '{size} {count, plural, one {#}}', 'not valid ICU'],
  ['errors.thinned', '{size, number, ::currency/x} {count}', 'not valid ICU'],
  ['diagnosis.remedy.lambda', '{verdict, select, overfitting {a} other {b}}', 'underfitting'],
  [SAY, 'É {lamda}', 'leaves out {lambda}'],
  [SAY, '**{lambda}', 'not closed'],
  [SAY, '{lambda} [a|crista]', '“crista”'],
  [SAY, '{lambda}'.repeat(600), 'longer than 4,000'],
  ['course.ridge.one.title', 'a'.repeat(81), 'longer than 80'],
  ['formula.subject to', String.raw`}\href{x}{`, 'TeX'],
])('%s is named and left out (%#)', (key, text, words) => {
  const source = poOf({ [key]: text });
  expect(faultsOf(source)).toEqual([expect.stringContaining(words)]);
  expect(read(source).report.faults[0].key).toBe(key);
  expect(read(source).pack.texts).toEqual({});
});

test.each([
  ['msgstr "Arquivo"', 'msgstr "Arqu"ivo"', 'menu.File: line 12 must be in straight quotation marks'],
  ['msgstr "Arquivo"', 'msgstr “Arquivo”', 'menu.File: line 12 must be'],
  ['msgid "&File"', 'msgid "File"', 'menu.File: its English has changed'],
  ['msgctxt "menu.File"', '#, fuzzy\nmsgctxt "menu.File"', 'menu.File: it is marked'],
  ['msgctxt "menu.File"', 'msgctxt "__proto__"', '__proto__: Shrinkbox has no text'],
])('with %s changed to %s, the text is named', (before, after, words) => {
  expect(faultsOf(poOf({ 'menu.File': 'Arquivo' }).replace(before, after))).toEqual([
    expect.stringContaining(words),
  ]);
});

test('what is no pack, or names no language, is refused', () => {
  for (const source of ['', '\0\u0001 msgid', 'msgid "a"\nmsgstr "b"'])
    expect(() => read(source)).toThrow('none of');
  for (const language of ['', '<script>', 'German'])
    expect(() => read(poOf({}, language))).toThrow('which language');
});

test('a translation of older English is written out as fuzzy', () => {
  const entries = new Map([['menu.File', { english: 'Files', text: 'Arquivos' }]]);
  expect(readPo(writePo({ language: 'pt', entries }, ENGLISH, [])).entries.get('menu.File')).toEqual({
    english: '&File',
    text: 'Arquivos',
    isFuzzy: true,
  });
});

const OFFERED = ['en-GB', 'es', 'fr', 'zh-Hans'];

test.each([
  ['es-MX', 'es'],
  ['fr_CA.UTF-8 en', 'fr'],
  ['de-DE fr en', 'fr'],
  ['de-DE', 'en-GB'],
  ['en-US fr', 'en-GB'],
  ['zh-CN', 'zh-Hans'],
  ['zh-Hans-SG', 'zh-Hans'],
  ['zh-TW en', 'en-GB'],
  ['zh-TW', 'zh-Hans'],
  ['c', 'en-GB'],
])('a system that wants %s gets %s', (languages, language) => {
  expect(systemLanguage({ languages: languages.split(' '), region: '' }, OFFERED)).toBe(language);
});

test.each([
  // The system's language and region, the app's language, and whose numbers it then writes.
  ['es-MX', 'es-MX', 'es', 'es-MX'],
  ['en-US', 'de-DE', 'en-GB', 'de-DE'],
  ['de-DE', 'de-DE', 'en-GB', 'de-DE'],
  ['en-US', 'en-US@posix', 'es', 'es-US'],
  ['en-GB', 'en-GB', 'fr', 'fr-GB'],
  ['fr-FR', 'fr-FR', 'en-GB', 'en-GB'],
  ['c', 'C', 'fr', 'fr'],
])('on a system in %s and %s, %s is written as in %s', (wanted, region, language, expected) => {
  expect(usualRegion({ languages: [wanted], region }, language, OFFERED)).toBe(expected);
});
