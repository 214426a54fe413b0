import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { carriedTable, withTable } from '#contract/lessons/carried-table.ts';
import { basisOf, learnersCopy } from '#contract/lessons/copy.ts';
import { MASTER_TEXTS } from '#contract/lessons/fixtures/ready-made.ts';
import { EXAMPLE } from '#contract/lessons/fixtures/manual.ts';
import { kindOf } from '#contract/lessons/lesson.ts';
import { nameKey } from '#contract/lessons/names.ts';
import { forLearner, seedFor } from '#contract/lessons/personal.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { hashOf } from '#contract/saved/attachment.ts';
import { MASTER } from '#renderer/lessons/assignments/fixtures/class.ts';
import { finish } from '../../engine/task.ts';
import { guessOf, receiveFile } from '../table/files.ts';
import { lessonHandlers } from './handlers.ts';

describe('a name', () => {
  test.each([
    ['Zoë O’Brien-Smith', "  zoe o'brien SMITH"],
    ['Łukasz Weiß', 'LUKASZ WEISS'],
    ['Işık İnan', 'isik inan'],
    ['Nguyễn Đức', 'nguyen duc'],
    ['Νίκος Σ', 'ΝΙΚΟΣΣ'],
    ['李 明', '李\u3000明'],
    ['Ａｄａ', 'Ada'],
    ['مُحَمَّد', 'محمد'],
  ])('%j is the same as %j', (one, other) => expect(nameKey(one)).toBe(nameKey(other)));

  test.each([
    ['李明', '李鸣'],
    ['कमल', 'कमला'],
    ['かな', 'がな'],
    ['Ada 1', 'Ada 2'],
  ])('%j is not %j', (one, other) => expect(nameKey(one)).not.toBe(nameKey(other)));

  test('gives the same data in every version, since hand-ins are marked by it', () => {
    expect([seedFor('quiz', 'Ada Lovelace', 1), seedFor('quiz', '李明', 2)]).toMatchInlineSnapshot(`
      [
        282885,
        830160,
      ]
    `);
    expect(forLearner(readLesson(MASTER), 'Ada').steps[0].start.geometry.optimum).toMatchInlineSnapshot(`
      [
        1.88,
        0.82,
      ]
    `);
  });
});

describe('a learner’s copy', () => {
  test('has nothing of the key', () => {
    expect(learnersCopy(MASTER)).not.toMatch(
      /secret|right|answer|goals|solution|validationError|Winner|1\.01|weightSum/i,
    );
  });

  test('is the same whichever option is right', () => {
    const swapped = MASTER.replace(', right: true', '').replace(/rightWhen: \{.*?\}/, 'right: true');
    expect(learnersCopy(swapped)).toBe(learnersCopy(MASTER));
  });

  test.each([MASTER, ...Object.values(MASTER_TEXTS)])(
    'asks the master’s questions of the same data (%#)',
    (text) => {
      const [master, copy] = [text, learnersCopy(text)].map(
        (file) => forLearner(readLesson(file), 'Ada').steps,
      );
      const asked = (step) => [kindOf(step), step.start, step.controls, step.marks];
      expect(copy.map(asked)).toEqual(master.map(asked));
      for (const [index, step] of copy.entries())
        expect(finish(lessonHandlers.stepNumbers(master[index]))).toMatchObject(
          finish(lessonHandlers.stepNumbers(step)),
        );
    },
  );

  test('sets the same questions when the master’s key is corrected, and others when its set-up is changed', () => {
    const bases = (text) => readLesson(learnersCopy(text)).steps.map(basisOf);
    expect(bases(MASTER.replace('answer: size', 'answer: price'))).toEqual(bases(MASTER));
    expect(
      bases(MASTER.replace('degree: 7', 'degree: 8')).filter((basis) => bases(MASTER).includes(basis)),
    ).toEqual([]);
  });
});

test.each([
  [MASTER.replace('id: quiz\n', ''), /needs an “id”/],
  [MASTER.replace('assignment: master', 'assignment: copy'), /copy cannot have this/],
  [MASTER.replace('[lambda]', '[lambda, new-sample]'), /“new-sample” a learner could leave/],
  [MASTER.replace('useWinner: true', 'set: { seed: 3 }'), /cannot name one/],
  [MASTER.replace('say: The fit is flat.', '$&\n    question: { ask: Why, answer: 1 }'), /not both/],
  [MASTER.replace('sentences: true', 'sentences: true, answer: 1'), /needs one of/],
  [MASTER.replace(', atLeast: 0.8', ''), /needs “is”/],
  [MASTER.replace(/ +solution: .*\n/, ''), /solution\): It is missing/],
  [EXAMPLE.replace('answer: weightCount', 'sentences: true'), /Only an assignment/],
  [EXAMPLE.replace(/ +explain: One.*\n/, ''), /explain\): It is missing/],
  [EXAMPLE.replace(/ +otherwise: .*\n/, ''), /otherwise\): It is missing/],
  [EXAMPLE.replace(/ +feedback: That.*\n/, ''), /needs “feedback”/],
])('a faulty file is refused (%#)', (text, cause) => expect(() => readLesson(text)).toThrow(cause));

const bytes = new TextEncoder().encode(
  ['a,set,y', ...range(60).map((i) => `${i},${i % 4 ? 'train' : 'test'},${(i * 37) % 11}`)].join('\n'),
);
const hash = await hashOf(bytes);
receiveFile({ kind: 'file', hash, bytes });
const { recipe } = finish(guessOf(hash, { target: 'y' })).preview;
const ownTable = (changes = {}) => ({
  lab: 'table',
  table: {
    source: { kind: 'file', name: 'own.csv', hash, recipe: { ...recipe, split: undefined, ...changes } },
  },
});
const masterWith = (setup) =>
  stringify({
    format: 1,
    id: 'one',
    assignment: 'master',
    title: 'One',
    steps: [{ id: 'a', title: 'A', setup, say: 'S', question: { ask: 'Q', answer: 'objective' } }],
  });
const points = { x: range(20).map((i) => i / 20), y: range(20).map((i) => (i * 7) % 5) };
const columns = { kind: 'imported', xName: 'a', yName: 'y', xSpan: [0, 1], ySpan: [0, 5] };

test.each([
  ['Curve', { curve: { degree: 3 } }],
  ['Boundary', { lab: 'boundary', boundary: { degree: 2 } }],
  ['Geometry', { lab: 'geometry' }],
  ['Geometry at its edge', { lab: 'geometry', geometry: { optimum: [4, -4] } }],
  ['Other cures', { lab: 'cures' }],
  [
    'real data',
    {
      lab: 'table',
      table: { source: { settings: { name: 'penguins', target: 'body mass', beakOnly: false } } },
    },
  ],
  ['an own table', ownTable()],
  [
    'columns sent to Curve',
    {
      curve: {
        degree: 2,
        source: {
          ...columns,
          training: points,
          validation: { ...points, x: [...points.x], y: [...points.y] },
          test: { x: [], y: [] },
        },
      },
    },
  ],
])('in %s the name changes the answer', (_lab, setup) => {
  const master = readLesson(masterWith(setup));
  const answerOf = (name) => finish(lessonHandlers.stepNumbers(forLearner(master, name).steps[0])).objective;
  expect(new Set(['Ada', 'Ben', 'Cy', 'Dee', 'ada'].map(answerOf)).size).toBe(4);
});

describe('an own table', () => {
  const text = withTable(masterWith(ownTable()), bytes);

  test('travels from the master into the copy, whatever the line ends', async () => {
    const copy = learnersCopy(text.replaceAll('\n', '\r\n'));
    expect(await (await carriedTable(copy, hash)).bytes()).toEqual(bytes);
  });

  test('is refused if it is missing, damaged, too large, or the same for everyone', async () => {
    for (const damaged of [masterWith(ownTable()), text.slice(0, -9), text.slice(0, -10)])
      await expect(carriedTable(damaged, hash)).rejects.toThrow(/missing or damaged/);
    expect(() => withTable(text, new Uint8Array(3e6))).toThrow(/up to 2 MB/);
    const split = { column: 'set', test: 'test' };
    expect(() => readLesson(masterWith(ownTable({ split })))).toThrow(/Split them at random/);
  });
});
