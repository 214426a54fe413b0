// What the worker writes in another language, and what must stay the same.
import { afterEach, expect, test } from 'vitest';
import { pseudoPack } from '#contract/languages/fixtures/pseudo-language.ts';
import { openingScenario, SCENARIOS } from '#contract/table.ts';
import { DATA_WORDS, ENGLISH } from '#contract/text.ts';
import { finish } from '../engine/task.ts';
import { csvFile } from '../tables/export/csv.ts';
import { modelOf, read } from '../tables/fixtures/read.ts';
import { handlers, serve } from './serve.ts';

const receive = serve({ send() {}, defer() {} });
const speak = (locale) => receive({ kind: 'locale', locale });
const ask = (name, request) => finish(handlers[name](request));
const ACCENTED = { ...pseudoPack(DATA_WORDS), region: 'fr-FR' };

function fitOf(settings) {
  const { source, loss, choice } = openingScenario(settings);
  const subject = { lab: 'table', seed: 1, source, loss, standardise: true };
  return {
    subject,
    penalty: { lambda: 0.1, l1Ratio: 0 },
    choice,
    range: { lambdaMin: 0.01, lambdaMax: 1 },
    isTestOpen: true,
    part: 0,
  };
}
const PENGUINS = fitOf({ ...SCENARIOS.penguins.settings, target: 'species' });

afterEach(() => speak(ENGLISH));

test.each(Object.keys(SCENARIOS).filter((name) => name !== 'spam'))(
  'after a change of language, %s has new names and the same ids, and its exports no English',
  (name) => {
    const request = fitOf(SCENARIOS[name].settings);
    const data = { seed: 1, source: request.subject.source };
    const before = ask('tableOutline', data);
    speak(ACCENTED);
    const { features, target, classes = [] } = ask('tableOutline', data);
    expect(features.map(({ id }) => id)).toEqual(before.features.map(({ id }) => id));
    const words = [
      ...[...features, target].flatMap(({ name, unit }) => [name, unit]),
      ...classes,
      ...['weights', 'predictions'].map((kind) => ask('exportText', { ...request, kind }).text),
    ];
    expect(words.join().match(/[a-z]{2,}/gi)).toBeNull();
  },
);

test.each(['python', 'r'])('a %s script is the same in every language', (kind) => {
  const english = ask('exportText', { ...PENGUINS, kind });
  speak(ACCENTED);
  expect(ask('exportText', { ...PENGUINS, kind })).toEqual(english);
});

test('a new case keeps its edits, even if a pack gives every column one name', () => {
  const edits = [
    { column: 'island', value: 'Dream' },
    { column: 'beak length', value: 55 },
  ];
  const { scores } = ask('casePrediction', { ...PENGUINS, edits });
  expect(ask('casePrediction', { ...PENGUINS, edits: edits.slice(1) }).scores).not.toEqual(scores);
  for (const texts of [ACCENTED.texts, Object.fromEntries(Object.keys(DATA_WORDS).map((id) => [id, 'x']))]) {
    speak({ ...ACCENTED, texts });
    expect(ask('casePrediction', { ...PENGUINS, edits }).scores).toEqual(scores);
  }
});

test.each([
  ['en-GB', '"a;b, c",-0.5,1.5e-7,"\'=1"'],
  ['es-MX', '"a;b, c",-0.5,1.5e-7,"\'=1"'],
  ['es-ES', '"a;b, c";-0,5;1,5e-7;"\'=1"'],
  ['fr-FR', '"a;b, c";-0,5;1,5e-7;"\'=1"'],
  ['de-CH', '"a;b, c";-0.5;1.5e-7;"\'=1"'],
])('in %s a CSV line is %s, and the file reads back exactly', (region, line) => {
  speak({ ...ENGLISH, region });
  expect(csvFile([['a;b, c', -0.5, 1.5e-7, '=1']])).toBe(`\ufeff${line}\r\n`);
  const rows = Array.from({ length: 30 }, (_, i) => [
    Math.sin(i) * 10 ** ((i % 12) - 8),
    1234.5 * Math.cos(i),
  ]);
  const { 面积, prix } = modelOf(read(csvFile([['面积', 'prix'], ...rows])));
  expect(面积.map((x, i) => [x, prix[i]])).toEqual(rows);
});
