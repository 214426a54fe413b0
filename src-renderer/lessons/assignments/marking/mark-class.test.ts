import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { withChanges } from '#contract/lessons/changes.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { say } from '#contract/text.ts';
import { createRandom } from '../../../../src-main/engine/samples/random.ts';
import { ask, handInFile, MASTER, rightAnswers } from '../fixtures/class.ts';
import { gradebookOf, gradebookRows, withMark } from './gradebook.ts';
import { markClass } from './mark-class.ts';

const master = readLesson(MASTER);
const file = (name, options?) => handInFile(MASTER, name, options);
const marked = (files, text = MASTER) => markClass(text, files, { ask });
const statuses = ({ verdicts }) => verdicts.map(({ status }) => status).join(' ');
const flagsOf = ({ flags }) => flags.map((flag) => say(flag)).join(' ');
const notesOf = ({ notes }) => notes.map((note) => say(note)).join(' ');
const ALL_RIGHT = 'right right right open right right';
const adas = rightAnswers(master, 'Ada');
const markOne = async (answers) => (await marked([file('Ada', { answers })])).handIns[0];

test('each learner is marked on their own data, in any script', async () => {
  const { handIns } = await marked(['Ada', '李明', 'Zoë', 'محمد'].map((name) => file(name)));
  expect(handIns.map(statuses)).toEqual(Array(4).fill(ALL_RIGHT));
  expect(new Set(handIns.map(({ verdicts }) => verdicts[0].numbers.key)).size).toBe(4);
  expect(handIns.map(flagsOf).join('')).toBe('');
});

test('no answer earns nothing, and a known slip gets its feedback', async () => {
  expect(statuses(await markOne([]))).toBe('blank blank blank blank blank blank');
  const slipped = rightAnswers(master, 'Ben', (right, values) => values.trainingError ?? right);
  expect((await marked([file('Ben', { answers: slipped })])).handIns[0].verdicts[0]).toMatchObject({
    status: 'wrong',
    feedback: expect.stringMatching(/training error/),
  });
});

test('an answer of another kind, or an option that is not there, is no answer', async () => {
  const answers = [
    { ...adas[0], step: 'sign' },
    { ...adas[1], step: 'error' },
    { ...adas[0], step: 'tune' },
  ];
  expect(statuses(await markOne(answers))).toMatch(/^blank blank blank/);
  expect(statuses(await markOne([{ ...adas[1], option: 'large' }]))).toMatch(/^blank blank/);
});

test('a lab counts only for what the step’s controls can change', async () => {
  // With a single point every λ is as good as the best.
  const experiment = withChanges(adas[2].experiment, {
    curve: { dial: { lambda: 10 }, source: { count: 1 } },
  });
  const { verdicts } = await markOne([{ ...adas[2], experiment }]);
  expect((await ask('checkTask', { step: verdicts[2].step, experiment })).shortfall).toBeNull();
  expect(verdicts[2].status).toBe('wrong');
});

test('a task that a learner’s data puts out of reach is left to the teacher', async () => {
  const text = MASTER.replace('atMost: 1.01', 'atMost: 0.5');
  const [{ verdicts }] = (await marked([file('Ada')], text)).handIns;
  expect(verdicts[2]).toMatchObject({ status: 'open', doubt: expect.stringMatching(/may be impossible/) });
});

test('a share is taken as a fraction or a percentage, and a count must be exact', async () => {
  const text = `{ format: 1, id: b, assignment: master, title: B, steps: [
    { id: a, title: A, say: S, setup: { lab: boundary }, question: { ask: Q, answer: accuracy } },
    { id: n, title: N, say: S, question: { ask: Q, answer: trainingRows } } ] }`;
  const [share, count] = rightAnswers(readLesson(text), 'Ada');
  const mark = async (factor, extra) => {
    const answers = [
      { ...share, value: share.value * factor },
      { ...count, value: count.value + extra },
    ];
    return statuses((await marked([handInFile(text, 'Ada', { answers })], text)).handIns[0]);
  };
  expect([await mark(1, 0), await mark(100, 1), await mark(10, 0)]).toEqual([
    'right right',
    'right wrong',
    'wrong right',
  ]);
});

describe('the files in a folder', () => {
  test('of repeated saves the newest counts, whatever the files are called', async () => {
    const { handIns } = await marked([
      file('Ada', { file: 'ada 1', answers: [], changedAt: 1 }),
      file('ADA', { file: 'ada 2', id: 'Ada', changedAt: 3 }),
      file('ADA', { file: 'ada 2 (1)', id: 'Ada', changedAt: 3 }),
      file('Ada', { file: 'ada 3', answers: [], changedAt: 2, isHandedIn: false }),
    ]);
    expect(handIns.map(statuses)).toEqual([ALL_RIGHT]);
    expect(handIns[0]).toMatchObject({ file: 'ada 2', flags: [], notes: [], olderFiles: { length: 3 } });
  });

  test('namesakes get a row each, and no flag', async () => {
    const { handIns } = await marked([
      file('Ada'),
      file('Ada', { id: 'other', isHandedIn: false, changedAt: 0 }),
    ]);
    expect(handIns.map(notesOf)).toEqual([
      expect.stringMatching(/namesake/),
      expect.stringMatching(/namesake.*not handed in/),
    ]);
    expect(handIns.map(flagsOf)).toEqual(['', '']);
  });

  test('damaged, edited and foreign files are named, and the rest is marked', async () => {
    const text = await file('Ada').text();
    const { handIns, unread, others } = await marked([
      file('Ada'),
      new File([text.slice(0, 300)], 'cut.shrinkbox'),
      new File([text.replaceAll('"Ada"', '"Ben"')], 'edited.shrinkbox'),
      handInFile(MASTER.replace('id: quiz', 'id: exam').replace('title: Quiz', 'title: Exam'), 'Eve', {
        file: 'other',
      }),
      new File(['notes'], 'notes.txt'),
    ]);
    expect(handIns.map(statuses)).toEqual([ALL_RIGHT]);
    expect(unread).toMatchObject([
      { cause: expect.stringMatching(/damaged/) },
      { file: 'edited.shrinkbox' },
      { cause: expect.stringMatching(/another assignment: Exam/) },
    ]);
    expect(others).toEqual(['notes.txt']);
  });

  test('a translation is the same assignment, and a changed question of an older one is left to the teacher', async () => {
    const translated = MASTER.replace(/(title|ask|text|say): /g, '$&Autre ');
    const older = MASTER.replace('lambda: 0.0001', 'lambda: 0.1');
    const { handIns } = await marked([handInFile(translated, 'Ada'), handInFile(older, 'Ben')]);
    expect(handIns.map(statuses)).toEqual([ALL_RIGHT, 'right right right open open open']);
    expect(handIns.map(notesOf)).toEqual(['', expect.stringMatching(/another version.*questions 5.*6/)]);
  });
});

describe('copying', () => {
  const withAda = async (...files) => (await marked([file('Ada'), file('Cy'), ...files])).handIns;

  test('a classmate’s file under one’s own file name', async () => {
    const [ada] = await withAda(file('Ada', { file: 'Ben.shrinkbox' }));
    expect(flagsOf(ada)).toMatch(/identical work: Ada.shrinkbox.*Ben.shrinkbox/);
  });

  test('a classmate’s file with the name changed is marked on the copier’s data', async () => {
    const [ada, ben, cy] = await withAda(file('Ben', { learner: 'Ada', id: 'Ada' }));
    expect(flagsOf(ben)).toMatch(/under the name “Ada”.*fit the data of “Ada”/);
    expect(statuses(ben)).toMatch(/^wrong .* wrong wrong$/);
    expect([statuses(ada), flagsOf(ada), flagsOf(cy)]).toEqual([ALL_RIGHT, expect.stringMatching(/Ben/), '']);
  });

  test('a name that was only corrected keeps its marks', async () => {
    const [ada] = (await marked([file('Ada Lovelace', { learner: 'Ada' })])).handIns;
    expect([statuses(ada), flagsOf(ada)]).toEqual([ALL_RIGHT, expect.stringMatching(/that name’s data/)]);
  });

  test.each([
    ['numbers', adas.filter(({ kind }) => kind === 'number'), /questions 1, 5.*6 fit the data of “Ada”/],
    ['lab', [adas[2]], /question 3 fits the data of “Ada”/],
  ])('a classmate’s %s in one’s own file', async (_what, answers, flag) => {
    expect((await withAda(file('Ben', { answers }))).map(flagsOf)).toEqual([
      '',
      expect.stringMatching(flag),
      '',
    ]);
  });

  test('the same sentences, unless they are short', async () => {
    const flags = async (text) => {
      const files = [
        ['Ada', text],
        ['Ben', `${text.toUpperCase()}!`],
      ].map(([name, text]) => file(name, { answers: [{ ...adas[3], text }] }));
      return (await marked(files)).handIns.map(flagsOf);
    };
    expect(await flags('It lowers the variance.')).toEqual(['', '']);
    expect(
      (
        await flags('A penalty keeps the weights small, so that the curve cannot follow each noisy point.')
      )[1],
    ).toBe('Question 4 has the same words as the answer of “Ada”.');
  });

  test('among 200 learners who get half their numbers wrong, only the copier is flagged', async () => {
    const text = MASTER.replace(/ {2}- id: tune.*?(?= {2}- id: why)/s, '');
    const [lesson, random] = [readLesson(text), createRandom(1, 'class')];
    const slip = (right) => (random.uniform() < 0.5 ? right : right * (0.5 + random.uniform()));
    const honest = range(200).map((i) =>
      handInFile(text, `N${i}`, { answers: rightAnswers(lesson, `N${i}`, slip) }),
    );
    const copier = handInFile(text, 'Ben', { answers: rightAnswers(lesson, 'N7') });
    const { handIns } = await marked([...honest, copier], text);
    expect(handIns.filter(flagsOf).map(({ name }) => name)).toEqual(['Ben']);
  });
});

describe('the teacher’s marks', () => {
  test('fill the open cells and overrule the others, in a CSV whose texts stay text', async () => {
    const answers = adas.with(3, { ...adas[3], text: '=1+1' });
    const rowsFor = gradebookOf(await marked([file('=Ada', { answers })]));
    const [{ cells, total, toMark }] = rowsFor();
    expect([total, toMark]).toEqual([6, 1]);
    const given = withMark(withMark([], { ...cells[3].own, marks: 2.5, comment: '@you' }), {
      ...cells[0].own,
      marks: 0,
    });
    const [, line] = (await ask('csvFile', gradebookRows(master, rowsFor(given)))).split('\r\n');
    expect(line).toMatch(/^"'=Ada",7.5,0,0,1,2,2.5,1,1,.*"'=1\+1".*"'@you"/);
  });

  test('last for as long as the answer is the same', async () => {
    const cellOf = async (text, given?) =>
      gradebookOf(await marked([file('Ada', { answers: [{ ...adas[3], text }] })]))(given)[0].cells[3];
    const given = [{ ...(await cellOf('First')).own, marks: 2 }];
    expect(await cellOf('First', given)).toMatchObject({ marks: 2, isOutdated: false });
    expect(await cellOf('Second', given)).toMatchObject({ marks: null, isOutdated: true });
  });
});
