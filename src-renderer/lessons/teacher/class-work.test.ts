import Papa from 'papaparse';
import { expect, onTestFinished, test } from 'vitest';
import { sampleWork } from '#contract/saved/fixtures/sample.ts';
import { CLASS_TABLE, HAND_INS } from '#contract/saved/fixtures/hand-ins.ts';
import { readWork, writeSavedFile } from '#contract/saved/format.ts';
import { OPENING_WORK } from '#contract/saved/work.ts';
import { ENGLISH, setLocale } from '#contract/text.ts';
import { csvFile } from '../../../src-main/tables/export/csv.ts';
import { classRows, readClass } from './class-work.ts';

const step = (title, question, answer, isRight = false) => ({
  id: title,
  title,
  first: { question, answer, isRight, option: null },
  isDone: isRight,
});

function handIn(name, learner, ...steps) {
  const lessons = steps.length > 0 ? [{ id: '01', title: 'Wild', source: null, steps }] : [];
  return new File([writeSavedFile({ work: { ...OPENING_WORK, learner, lessons }, tables: new Map() })], name);
}
const rowsOf = async (...files) => classRows(await readClass(files));

test('each learner is a row, in order of name, and damaged and foreign ones are named', async () => {
  const whole = handIn('z', 'Zed', step('A', 'Why?', 'Luck', true));
  expect(
    await rowsOf(
      whole,
      new File([whole.slice(0, 90)], 'cut.shrinkbox'),
      new File(['x,y\n1,2'], 'table.shrinkbox'),
      new File(['{"app":"Shrinkbox","format":99}'], 'newer'),
      handIn('nameless', ''),
      handIn('e', 'Émile', step('A', 'Why?', 'Bias')),
    ),
  ).toEqual([
    [
      'Name',
      'File',
      'Wild: steps done, of 1',
      'Wild, step 1: Why?',
      'Wild, step 1: right first time',
      'Problem',
    ],
    ['Émile', 'e', 0, 'Bias', 0, ''],
    ['', 'nameless', 0, '', '', ''],
    ['Zed', 'z', 1, 'Luck', 1, ''],
    ['', 'cut.shrinkbox', '', '', '', expect.stringContaining('damaged')],
    ['', 'newer', '', '', '', expect.stringContaining('newer version')],
    ['', 'table.shrinkbox', '', '', '', expect.stringContaining('not a Shrinkbox file')],
  ]);
});

test('a lesson with other steps has columns of its own', async () => {
  const [headings, ...rows] = await rowsOf(
    handIn('1', 'Old', step('A', 'Does it rise?', 'Yes'), step('B', 'How far?', '3')),
    handIn('2', 'Shuffled', step('B', 'How far?', '5'), step('A', 'Does it rise?', 'Maybe')),
  );
  const answers = rows.map((row) =>
    headings.flatMap((heading, i) => (heading.endsWith('?') && row[i] ? `${heading} ${row[i]}` : [])),
  );
  expect(answers).toEqual([
    ['Wild, step 1: Does it rise? Yes', 'Wild, step 2: How far? 3'],
    ['Wild (2), step 1: How far? 5', 'Wild (2), step 2: Does it rise? Maybe'],
  ]);
});

async function savedAgain(file, change = (work) => work) {
  return new File([writeSavedFile({ work: change(await readWork(file)), tables: new Map() })], file.name);
}

test.each([[[]], [[0, 2]], [[1, 3]], [[0, 1, 2, 3]]])(
  'hand-ins of format 1 give the table that they always did, with %j in today’s format',
  async (places) => {
    const files = HAND_INS.map((file, place) => (places.includes(place) ? savedAgain(file) : file));
    expect(await rowsOf(...(await Promise.all(files)))).toEqual(CLASS_TABLE);
  },
);

test('a learner who had the lessons in other words shares the columns, and the words, of the rest', async () => {
  const reworded = (work) => {
    const inOtherWords = (key, value) =>
      ['title', 'question'].includes(key) || (key === 'answer' && isNaN(value)) ? `Other ${value}` : value;
    return { ...JSON.parse(JSON.stringify(work), inOtherWords), learner: 'Zed' };
  };
  const rows = await rowsOf(...HAND_INS, await savedAgain(HAND_INS[0], reworded));
  expect(rows).toEqual([...CLASS_TABLE, CLASS_TABLE[1].with(0, 'Zed')]);
});

test('files of one name are one learner, with the work of them all', async () => {
  const [right, wrong] = [step('A', 'Why?', 'Luck', true), step('B', 'How?', 'Badly')];
  const [, ...rows] = await rowsOf(
    handIn('Ben', 'Ben', { ...right, isDone: false }, wrong),
    handIn('Ben (1)', 'ben ', right, { ...wrong, first: null }),
  );
  expect(rows).toEqual([['Ben', 'Ben; Ben (1)', 1, 'Luck', 1, 'Badly', 0, '']]);
});

test('namesakes whose first answers differ stay apart, and so do files with no name', async () => {
  const [luck, bias] = [step('A', 'Why?', 'Luck'), step('A', 'Why?', 'Bias')];
  const [, ...rows] = await rowsOf(
    handIn('a', 'Ben', luck),
    handIn('b', 'Ben', bias),
    handIn('c', 'Ben', bias),
    handIn('d', '', luck),
    handIn('e', '', luck),
  );
  const doubt = expect.stringContaining('may be another learner');
  expect(rows).toEqual([
    ['Ben', 'a', 0, 'Luck', 0, doubt],
    ['Ben', 'b; c', 0, 'Bias', 0, doubt],
    ['', 'd', 0, 'Luck', 0, ''],
    ['', 'e', 0, 'Luck', 0, ''],
  ]);
});

test('a file whose table is cut short or damaged gives its answers, and is named', async () => {
  const cut = writeSavedFile(await sampleWork()).slice(0, -1);
  for (const parts of [[cut], [cut, '?']]) {
    const [, row] = await rowsOf(new File(parts, 'zoe.shrinkbox'));
    expect(row).toContain('It will rise');
    expect(row.at(-1)).toMatch(/zoe.shrinkbox.*table inside it is damaged or cut short/);
  }
});

test('a renamed file is read, and any other that is not hidden is named', async () => {
  const { learners, unread, others } = await readClass([
    handIn('x.shrinkbox.txt', 'Xi'),
    handIn('y.json', 'Yan'),
    new File(['PK'], 'z.shrinkbox.zip'),
    new File(['About Shrinkbox'], 'notes.txt'),
    new File(['resource fork'], '._y.shrinkbox'),
  ]);
  expect(learners.map(({ name }) => name)).toEqual(['Xi', 'Yan']);
  expect([unread.map(({ file }) => file), others]).toEqual([['z.shrinkbox.zip'], ['notes.txt']]);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '=A1\n"x",=B1'])(
  '%j is no formula in the CSV',
  async (text) => {
    const csv = csvFile(await rowsOf(handIn(text, text, step('A', 'Why?', text))));
    const [, row] = Papa.parse(csv).data;
    expect(row).toEqual([`'${text.trim()}`, `'${text}`, '0', `'${text}`, '0', '']);
  },
);

test('a typed answer is shown with the teacher’s decimal mark', async () => {
  setLocale({ ...ENGLISH, region: 'fr-FR' });
  onTestFinished(() => setLocale(ENGLISH));
  const [, row] = await rowsOf(
    handIn('a', 'Ada', step('A', 'How much?', '−0.351'), step('B', 'Why?', 'No. 1.5')),
  );
  expect(row).toEqual(expect.arrayContaining(['−0,351', 'No. 1.5']));
});
