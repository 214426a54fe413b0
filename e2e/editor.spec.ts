import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { EXAMPLE } from '#contract/lessons/fixtures/manual.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { ROOT } from '../scripts/launcher/programs.ts';
import { currentTexts, DOMAINS, LANGUAGES } from '../scripts/languages/sources.ts';
import { button, lambdaField, typeLambda } from './support/actions.ts';
import { expect, launchApp, test } from './support/app.ts';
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
import { HTML_FILE } from './support/launch-html.ts';
import { dock, inDock, toggleLessons } from './support/lessons.ts';

const TABLE = `x,z,y\n${Array.from({ length: 60 }, (_, i) => [i, (7 * i) % 11, 2 * i + ((5 * i) % 13)]).join('\n')}`;

test(
  'an assignment on the teacher’s own table is written, tried, kept and saved',
  { tag: '@both' },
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

    await test.step('New learner leaves the draft only when told to', async () => {
      await pickInFileMenu(page, 'New learner…');
      await button(page, 'Clear without saving').click();
      await Promise.all([page.waitForEvent('load'), button(page, 'Leave them here').click()]);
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

    await test.step('or it leaves the next person no answers', async () => {
      await pickInFileMenu(page, 'New learner…');
      await page.getByRole('button', { name: /^Clear/ }).click();
      await Promise.all([page.waitForEvent('load'), button(page, 'Delete the drafts').click()]);
      await pickInFileMenu(page, 'New learner…');
      await Promise.all([page.waitForEvent('load'), button(page, 'Clear').click()]);
    });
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

test('a draft outlasts closing at once, and a kill', { tag: ['@desktop', '@long'] }, async () => {
  const profile = test.info().outputPath('profile');
  async function reopen(title) {
    const running = await launchApp({ profile });
    await toggleLessons(running.page);
    await openEditor(running.page);
    await inDock(running.page, new RegExp(`^${title}`)).click();
    return { ...running, title: field(dock(running.page), 'Title') };
  }
  const first = await reopen('New lesson');
  await first.title.pressSequentially('Closed');
  await first.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await first.close();

  const second = await reopen('Closed');
  await second.title.fill('Killed');
  const drafts = join(profile, 'drafts');
  const [key] = readdirSync(drafts).filter((name) => !name.includes('.'));
  await expect.poll(() => readFileSync(join(drafts, key), 'utf8')).toContain('Killed');
  second.app.process().kill('SIGKILL');
  await second.close();

  const third = await reopen('Killed');
  await expect(third.title).toHaveValue('Killed');
  await third.close();
});

test(
  'no word of the ready-made assignments’ answers is in the app',
  { tag: '@both' },
  async ({ edition }) => {
    const built = ['main', 'preload', 'renderer'].flatMap((part) =>
      readdirSync(join(ROOT, 'out', part), { recursive: true }).map((name) => join(ROOT, 'out', part, name)),
    );
    const files = edition === 'html' ? [HTML_FILE] : built.filter((path) => statSync(path).isFile());
    const app = files.map((path) => readFileSync(path, 'utf8')).join();
    const folder = 'languages/assignments';
    const guides = [
      DOMAINS[folder](),
      ...LANGUAGES.map((language) => currentTexts(folder, language)),
    ].flatMap((texts) =>
      Object.keys(texts).flatMap((key) =>
        /(true-degree|best-of-twenty|confidence)\.explain$/.test(key) ? texts[key].slice(0, 40) : [],
      ),
    );
    expect(guides).toHaveLength(3 * (1 + LANGUAGES.length));
    expect(guides.filter((words) => app.includes(words))).toEqual([]);
    // A lesson's words can be found in this way.
    expect(app.includes('The training error chose an overfitted curve')).toBe(true);
    if (edition === 'html')
      expect(readdirSync(join(dirname(HTML_FILE), 'assignments/en/masters'))).toHaveLength(3);
  },
);
