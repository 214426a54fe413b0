import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeSavedFile } from '#contract/saved/format.ts';
import { OPENING_WORK } from '#contract/saved/work.ts';
import { csvFile } from '../../../src-main/tables/export/csv.ts';
import { classRows, readClass } from './class-work.ts';

const step = (title, question, answer, isRight = false) => ({
  title,
  first: { question, answer, isRight },
  isDone: isRight,
});

function handIn(name, learner, ...steps) {
  const lessons = steps.length > 0 ? [{ id: '01', title: 'Wild', source: null, steps }] : [];
  return new File([writeSavedFile({ work: { ...OPENING_WORK, learner, lessons }, tables: new Map() })], name);
}
const rowsOf = async (...files) => classRows(await readClass(files));

test('each file is a row, in order of name, and damaged and foreign ones are named', async () => {
  const whole = handIn('z', 'Zed', step('A', 'Why?', 'Luck', true));
  expect(
    await rowsOf(
      whole,
      new File([whole.slice(0, 90)], 'cut'),
      new File(['x,y\n1,2'], 'table'),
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
    ['', 'cut', '', '', '', expect.stringContaining('damaged')],
    ['', 'table', '', '', '', expect.stringContaining('not a Shrinkbox file')],
    ['', 'newer', '', '', '', expect.stringContaining('newer version')],
  ]);
});

test('an answer stands under the question that was asked, whichever edition asked it', async () => {
  const [headings, ...rows] = await rowsOf(
    handIn('1', 'Old', step('A', 'Does it rise?', 'Yes'), step('B', 'How far?', '3')),
    handIn('2', 'Reworded', step('A', 'Does it fall?', 'No'), step('B', 'How far?', '4')),
    handIn('3', 'Shuffled', step('B', 'How far?', '5'), step('A', 'Does it rise?', 'Maybe')),
  );
  const answers = rows.map((row) =>
    headings.flatMap((heading, i) => (heading.endsWith('?') && row[i] ? `${heading} ${row[i]}` : [])),
  );
  expect(answers).toEqual([
    ['Wild, step 1: Does it rise? Yes', 'Wild, step 2: How far? 3'],
    ['Wild, step 1: Does it fall? No', 'Wild, step 2: How far? 4'],
    ['Wild (2), step 1: How far? 5', 'Wild (2), step 2: Does it rise? Maybe'],
  ]);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '=A1\n"x",=B1'])(
  '%j is no formula in the CSV',
  async (text) => {
    const csv = csvFile(await rowsOf(handIn(text, text, step('A', 'Why?', text))));
    const [, row] = Papa.parse(csv).data;
    expect(row).toEqual([`'${text.trim()}`, `'${text}`, '0', `'${text}`, '0', '']);
  },
);
