import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { EXAMPLE } from '#contract/lessons/fixtures/manual.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { button, lambdaField, typeLambda } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolationsInBothThemes } from './support/axe.ts';
import {
  addStep,
  closeEditor,
  field,
  newAssignment,
  openEditor,
  pickMeasure,
  pressSave,
} from './support/editor.ts';
import { dropFile, pickInFileMenu, saved } from './support/files.ts';
import { dock, inDock, toggleLessons } from './support/lessons.ts';

const TABLE = `x,z,y\n${Array.from({ length: 60 }, (_, i) => [i, (7 * i) % 11, 2 * i + ((5 * i) % 13)]).join('\n')}`;

test(
  'an assignment on the teacher’s own table is written, tried, kept and saved',
  { tag: '@main' },
  async ({ page, running }) => {
    await toggleLessons(page);
    await newAssignment(page, 'Week 1');
    await typeLambda(page, '0.25');
    await addStep(page, { kind: 'A state to reach', title: 'Tune', ask: 'Tune λ.' });
    await expect(dock(page)).toContainText('It meets the goals.');

    await dropFile(page, 'own.csv', TABLE);
    await button(page, 'Use this table').click();
    await addStep(page, {
      kind: 'A number',
      title: 'Read',
      say: '',
      ask: 'Set λ to 2, and read the training error.',
    });
    await typeLambda(page, '2');
    await pickMeasure(dock(page).getByTitle('Right answer'), 'Training error');
    const onScreen = await page.getByRole('status', { name: 'Training error' }).innerText();
    await expect(dock(page)).toContainText(`after changes to the lab ${onScreen}`);
    await inDock(page, 'Move up').click();

    await test.step('a fault is shown at its field', async () => {
      await inDock(page, 'Step 2: Tune').click();
      await expect(lambdaField(page)).toHaveValue('0.25');
      await inDock(page, 'Hand out…').click();
      await expect(field(dock(page), 'Introduction')).toBeFocused();
      await expect(field(dock(page), 'Introduction')).toHaveAccessibleDescription('Fill this in.');
      expect(await axeViolationsInBothThemes(page)).toEqual([]);
      await page.keyboard.type('Rows: ');
      await pickMeasure(inDock(page, 'Insert a number in “Introduction”'), 'Size of the training set');
      await expect(dock(page)).toContainText(/It reads: Rows: \d+/);
    });

    await test.step('the draft outlasts New learner', async () => {
      await pickInFileMenu(page, 'New learner…');
      await Promise.all([page.waitForEvent('load'), button(page, 'Clear without saving').click()]);
      await toggleLessons(page);
      await openEditor(page);
      await inDock(page, /^Week 1 Assignment, 2 steps/).click();
    });

    await inDock(page, 'Try it').click();
    await field(dock(page), 'As the learner named').fill('Bo');
    await page.keyboard.press('Enter');
    await expect(dock(page)).toContainText(/Rows: \d+/);
    await inDock(page, 'Back to the editor').click();

    const { name, bytes } = await saved(running, () => pressSave(page));
    const [read, tune] = readLesson(bytes.toString()).steps;
    expect(name).toBe('Week 1 (master).yaml');
    expect(Buffer.from(parse(bytes.toString()).table, 'base64').toString()).toBe(TABLE);
    expect(read.numbers[read.question.answer]).toMatchObject({
      measure: 'trainingError',
      at: { table: { dial: { lambda: 2 } } },
    });
    expect([tune.start.lab, tune.start.curve.dial.lambda]).toEqual(['curve', 0.25]);
  },
);

test('a lesson that is dropped on the editor loses nothing, and nor does free play', async ({
  page,
  running,
}) => {
  await typeLambda(page, '0.25');
  await toggleLessons(page);
  await openEditor(page);
  await dropFile(page, 'noise.yaml', EXAMPLE);
  await inDock(page, 'Step 1: Turn up the noise').click();
  await expect(lambdaField(page)).toHaveValue('1e-9');
  await inDock(page, 'Remove this step').click();
  await inDock(page, 'Undo the last edit').click();
  await field(dock(page), 'Title').fill('Noisier');
  const { path } = await saved(running, () => pressSave(page));
  expect(parse(readFileSync(path, 'utf8'))).toEqual({ ...parse(EXAMPLE), title: 'Noisier' });
  await closeEditor(page);
  await expect(lambdaField(page)).toHaveValue('0.25');
});
