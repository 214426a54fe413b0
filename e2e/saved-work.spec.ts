import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readWork, writeSavedFile } from '#contract/saved/format.ts';
import { OPENING_WORK } from '#contract/saved/work.ts';
import { ROOT, SANDBOX_ARGS } from '../scripts/launcher/programs.ts';
import { button, dragBy, inMenu, lambdaField, point, readout, typeLambda } from './support/actions.ts';
import { expect, launchApp, pickMenuCommand, test } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import {
  answerSaveDialog,
  chooseFiles,
  dropFile,
  fileWithTable,
  openFile,
  pickInFileMenu,
  saveAs,
  saved,
  untilTableAutosaved,
} from './support/files.ts';
import { stallNextWrite } from './support/slow-disk.ts';

const lambdaIn = async (path) =>
  (await readWork(new Blob([readFileSync(path)]))).experiment.curve.dial.lambda;

const typeName = (page, name) => inMenu(page, 'File', (menu) => menu.getByLabel('Your name').fill(name));

async function fileWith(lambda, name = 'given.shrinkbox') {
  const work = structuredClone(OPENING_WORK);
  work.experiment.curve.dial.lambda = lambda;
  const path = test.info().outputPath(name);
  writeFileSync(path, await writeSavedFile({ work, tables: new Map() }).text());
  return path;
}

test(
  'work is saved, cleared for a new learner, and opened again',
  { tag: '@main' },
  async ({ page, running }) => {
    await dragBy(point(page, 'Training', 3), 0, 60);
    await typeLambda(page, '0.25');
    await inMenu(page, 'File', async (menu) => {
      await menu.getByLabel('Your name').fill('Zoë <b>/1');
      expect(await axeViolations(page)).toEqual([]);
    });
    const error = await readout(page, 'Training error').innerText();

    await pickInFileMenu(page, 'New learner…');
    expect(await axeViolations(page)).toEqual([]);
    const file = await saved(running, () => button(page, 'Save').click());
    expect(file.name).toBe('Zoë b 1.shrinkbox');
    await Promise.all([page.waitForEvent('load'), button(page, 'Clear').click()]);
    await expect(lambdaField(page)).toHaveValue('0');
    await expect(button(page, 'Undo')).toBeDisabled();
    expect(
      await page.evaluate(async () => [await window.host.store.keys(), await window.host.recentFiles()]),
    ).toEqual([[], []]);

    await openFile(page, file.path);
    await expect(readout(page, 'Training error')).toHaveText(error);
    await expect(page).toHaveTitle(`${file.name} – Shrinkbox`);
    await inMenu(page, 'File', (menu) => expect(menu.getByLabel('Your name')).toHaveValue('Zoë <b>/1'));
    // Both editions write what they read byte for byte, so files go either way.
    expect((await saveAs(running)).bytes).toEqual(file.bytes);
  },
);

test(
  'a bad file is refused with its cause, and a good one waits for unsaved work',
  { tag: '@both' },
  async ({ page, running, edition }) => {
    const good = readFileSync(await fileWith(0.5), 'utf8');
    await typeLambda(page, '0.25');
    for (const [name, text, cause] of [
      ['cut.shrinkbox', good.slice(0, 200), 'damaged or cut short'],
      ['new.shrinkbox', good.replace(/"format":\d+/, '"format":99'), 'newer version'],
      ['cat.jpeg', good, 'files with these endings: .shrinkbox'],
    ]) {
      await dropFile(page, name, text);
      await expect(page.getByRole('alert').filter({ hasText: name })).toContainText(cause);
    }
    const huge = await fileWith(0.5, 'huge.shrinkbox');
    truncateSync(huge, 2 ** 28);
    await openFile(page, huge);
    await expect(page.getByRole('alert').last()).toContainText('limit of 210 MB');
    rmSync(huge);
    expect(await axeViolations(page)).toEqual([]);

    await dropFile(page, 'good.shrinkbox', good);
    await button(page, 'Cancel').click();
    await expect(lambdaField(page)).toHaveValue('0.25');
    await dropFile(page, 'good.shrinkbox', good);
    const { path } = await saved(running, () => button(page, 'Save').click());
    if (edition !== 'desktop') {
      await expect(page.getByRole('dialog')).toContainText('Check that it has arrived');
      await button(page, 'Continue').click();
    }
    await expect(lambdaField(page)).toHaveValue('0.5');
    expect(await lambdaIn(path)).toBe(0.25);
  },
);

test('a file is named after the present learner', { tag: '@both' }, async ({ page, running }) => {
  const save = async () => (await saved(running, () => page.keyboard.press('ControlOrMeta+s'))).name;
  expect(await save()).toBe('My work.shrinkbox');
  for (const name of ['Ben', 'Cara']) {
    await typeName(page, name);
    expect(await save()).toBe(`${name}.shrinkbox`);
  }
});

test('the file that was opened last stays', { tag: '@both' }, async ({ page }) => {
  const slow = await page.evaluateHandle(() => {
    const { arrayBuffer } = Blob.prototype;
    const slow = {};
    const gate = new Promise((resolve) => (slow.resume = resolve));
    Blob.prototype.arrayBuffer = async function () {
      if (this.size > 10_000) await gate;
      return arrayBuffer.call(this);
    };
    return slow;
  });
  await dropFile(page, 'large.shrinkbox', await fileWithTable(20_000));
  await page.getByText('Opening “large.shrinkbox”').waitFor();
  await dropFile(page, 'small.shrinkbox', readFileSync(await fileWith(0.5)));
  await expect(page).toHaveTitle(/^small/);
  await slow.evaluate(({ resume }) => resume());
  await expect(page.getByText('Opening “large.shrinkbox”')).toBeHidden();
  await expect(page).toHaveTitle(/^small/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('on the desktop', { tag: '@desktop' }, () => {
  test('Save goes back to the opened file, which joins the recent ones', async ({ app, page }) => {
    const path = await fileWith(0.5);
    await lambdaField(page).waitFor();
    await chooseFiles(page, path, () => pickMenuCommand(app, 'open'));
    await expect(lambdaField(page)).toHaveValue('0.5');
    await typeLambda(page, '0.25');
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => lambdaIn(path)).toBe(0.25);

    await typeLambda(page, '3');
    await pickInFileMenu(page, 'given.shrinkbox');
    await button(page, 'Open without saving').click();
    await expect(lambdaField(page)).toHaveValue('0.25');
    rmSync(path);
    await pickInFileMenu(page, 'given.shrinkbox');
    await expect(page.getByRole('alert')).toContainText('no longer there');
  });

  test('Save writes over neither a starter nor a classmate’s file', async ({ app, page }) => {
    const starter = await fileWith(0.5, 'Week 3.shrinkbox');
    const chosenPath = await answerSaveDialog(app, dirname(starter));
    async function expectSaveTo(name) {
      await page.keyboard.press('ControlOrMeta+s');
      await page.getByText(`Saved “${name}”`).waitFor();
      expect(await lambdaIn(await chosenPath())).toBe(0.25);
    }
    await openFile(page, starter);
    await expect(lambdaField(page)).toHaveValue('0.5');
    await typeLambda(page, '0.25');
    await typeName(page, 'Ben');
    await expectSaveTo('Ben - Week 3.shrinkbox');
    expect(await lambdaIn(starter)).toBe(0.5);

    const otherBens = await fileWith(0.75, 'Ben - Week 3.shrinkbox');
    await inMenu(page, 'File', (menu) => expect(menu).toContainText('cannot find this work'));
    await pickInFileMenu(page, 'New learner…');
    await expect(button(page, 'Clear without saving')).toBeVisible();
    await button(page, 'Cancel').click();
    await expectSaveTo('Ben - Week 3 (2).shrinkbox');
    expect(await lambdaIn(otherBens)).toBe(0.75);

    await expect
      .poll(() => page.evaluate(async () => (await window.host.store.read('last-save.json')).text()))
      .toContain('(2)');
    await page.reload();
    await inMenu(page, 'File', (menu) => expect(menu).toContainText('Everything here is saved'));
    await expectSaveTo('Ben - Week 3 (2).shrinkbox');
  });

  test(
    'a save gives way to one that a classmate makes meanwhile',
    { tag: '@long' },
    async ({ app, page }) => {
      const path = test.info().outputPath('shared.shrinkbox');
      writeFileSync(path, await fileWithTable(12e6));
      await openFile(page, path);
      await untilTableAutosaved(page);
      const disk = await stallNextWrite(app, 1e6);
      await page.keyboard.press('ControlOrMeta+s');
      await disk.untilStalled();
      await fileWith(0.75, 'shared.shrinkbox');
      await disk.resume();
      await expect(page.getByRole('alert')).toContainText('Someone else has just changed');
      expect(await lambdaIn(path)).toBe(0.75);
    },
  );

  test('work in a file that has been forgotten counts as not found', async ({ page, running }) => {
    await saveAs(running);
    await page.getByText('Saved “My work.shrinkbox”').waitFor();
    await page.evaluate(() => window.host.forgetLearner());
    await inMenu(page, 'File', (menu) => expect(menu).toContainText('cannot find this work'));
  });

  test('Save asks where even if there is no Documents folder', async ({ app, running }) => {
    await app.evaluate(({ app }) => {
      const getPath = app.getPath.bind(app);
      app.getPath = (name) => getPath(name === 'documents' ? 'no such folder' : name);
    });
    expect((await saveAs(running)).name).toBe('My work.shrinkbox');
  });

  test('a save that is cancelled or fails leaves the question open', async ({ app, page, running }) => {
    await typeLambda(page, '0.25');
    await dropFile(page, 'other.shrinkbox', readFileSync(await fileWith(0.5)));
    const wasAsked = await answerSaveDialog(app, undefined);
    await button(page, 'Save').click();
    await expect.poll(wasAsked).toContain('My work');
    await answerSaveDialog(app, test.info().outputPath('unplugged'));
    await button(page, 'Save').click();
    await expect(page.getByText('no longer there')).toBeVisible();
    const { path } = await saved(running, () => button(page, 'Save').click());
    expect(await lambdaIn(path)).toBe(0.25);
    expect(readdirSync(dirname(path))).toHaveLength(1);
  });

  test('a double-clicked file opens, at the start and while running', async () => {
    const profile = test.info().outputPath('profile');
    const { app, page, close, takeErrors } = await launchApp({ profile, args: [await fileWith(0.5)] });
    await expect(lambdaField(page)).toHaveValue('0.5');
    const cwd = dirname(await fileWith(0.25, 'second one.SHRINKBOX'));
    const args = [ROOT, `--user-data-dir=${profile}`, ...SANDBOX_ARGS, 'second one.SHRINKBOX'];
    spawnSync(process.env.ELECTRON_EXEC_PATH, args, { cwd, timeout: 20_000 });
    await expect(lambdaField(page)).toHaveValue('0.25');
    await app.evaluate(
      ({ app }, path) => app.emit('open-file', new Event('open-file'), path),
      join(cwd, 'given.shrinkbox'),
    );
    await expect(lambdaField(page)).toHaveValue('0.5');
    await close();
    expect(takeErrors()).toEqual([]);
  });
});
