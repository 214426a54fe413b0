import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { button, figureIn, lambdaField, openPanel, readout, typeLambda } from './support/actions.ts';
import { expect, launchApp, pickMenuCommand, test } from './support/app.ts';
import { answerSaveDialog, saved } from './support/files.ts';
import { stallNextWrite } from './support/slow-disk.ts';
import { chooseView, FLATS, importTable, joined, weightOf } from './support/table.ts';

async function exported(running, menu, kind) {
  const { page } = running;
  await button(page, menu).click();
  const { name, bytes } = await saved(running, () => button(page, kind).click());
  await page.keyboard.press('Escape');
  const text = bytes.toString();
  return { name, text, rows: Papa.parse(text, { delimiter: ',', skipEmptyLines: true }).data };
}

function meanSquaredMiss(predictions, pile) {
  const rows = predictions.filter((row) => row[1] === pile);
  return rows.reduce((sum, [, , actual, predicted]) => sum + (actual - predicted) ** 2, 0) / rows.length;
}

for (const { lab, menu, features, prepare } of [
  { lab: 'Curve', menu: 'Export', features: 11, prepare: () => {} },
  {
    lab: 'flats',
    menu: 'Export',
    features: 2,
    prepare: (page) => importTable(page, 'flats.csv', joined(FLATS)),
  },
]) {
  test(`the exports of ${lab} hold the fit on screen`, { tag: '@main' }, async ({ page, running }) => {
    await prepare(page);
    await typeLambda(page, '0.125');
    await expect(page.getByRole('group', { name: 'Objective' })).toContainText('λ 0.125');
    await expect(readout(page, 'Diagnosis')).not.toHaveText('–');

    const weights = await exported(running, menu, 'Weights CSV');
    expect([weights.name, weights.rows.length]).toEqual([`${lab} weights.csv`, features + 2]);
    const { rows } = await exported(running, menu, 'Predictions CSV');
    expect(meanSquaredMiss(rows, 'validation') / (await figureIn(page, 'Validation error'))).toBeCloseTo(
      1,
      2,
    );
    expect(rows.map((row) => row[1])).not.toContain('test');
    for (const [kind, call, ending] of [
      ['Python script', 'RidgeCV', 'py'],
      ['R script', 'cv.glmnet', 'R'],
    ]) {
      const { name, text } = await exported(running, menu, kind);
      expect(name).toBe(`${lab} fit.${ending}`);
      for (const part of [call, '0.125', weights.rows[2][1]]) expect(text).toContain(part);
    }

    await openPanel(page, 'Choose λ');
    await button(page, 'Commit to λ and open the test').click();
    expect(meanSquaredMiss((await exported(running, menu, 'Predictions CSV')).rows, 'test')).toBeGreaterThan(
      0,
    );
  });
}

test('hostile column names stay text, on screen and in every export', async ({ page, running }) => {
  const names = ['=HYPERLINK("x")', '<img src=x onerror=alert(1)>', '"); quit() #', '__proto__', '@rent'];
  const rows = FLATS.slice(1).map(([area, rooms, rent], i) => [area, rooms, i % 5, i % 7, rent + (i % 3)]);
  await importTable(page, '..<b>flats.csv', Papa.unparse([names, ...rows]));
  for (const name of names.slice(0, -1)) await expect(weightOf(page, name)).toHaveText(/\d/);
  for (const view of ['Fit', 'Data']) await chooseView(page, view);
  await expect(page.getByRole('columnheader', { name: names[1] })).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);

  const weights = await exported(running, 'Export', 'Weights CSV');
  expect(weights.name).toBe('b flats weights.csv');
  expect(weights.rows.slice(2).map(([name]) => name)).toEqual([`'${names[0]}`, ...names.slice(1, -1)]);
  expect((await exported(running, 'Export', 'Predictions CSV')).rows[0][2]).toBe("'@rent");
  for (const kind of ['Python script', 'R script']) {
    const { text } = await exported(running, 'Export', kind);
    expect(text.match(/.{11}\); quit\(\) #./g)).toEqual(['"\\U00000022); quit() #"']);
  }
});

test(
  'closing the window waits for an export to reach a slow disk',
  { tag: ['@desktop', '@long'] },
  async () => {
    const folder = test.info().outputPath('stick');
    mkdirSync(folder, { recursive: true });
    const { app, page, close, takeErrors } = await launchApp();
    const chosenPath = await answerSaveDialog(app, folder);
    const slowDisk = await stallNextWrite(app);
    await button(page, 'Export').click();
    await button(page, 'Weights CSV').click();
    await slowDisk.untilStalled();
    const path = await chosenPath();
    const exit = once(app.process(), 'exit');
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    // Longer than the app waits for a page that does not answer.
    await page.waitForTimeout(2500);
    await Promise.all([exit, slowDisk.resume()]);
    expect(readdirSync(folder)).toHaveLength(1);
    expect(readFileSync(path, 'utf8')).toContain('(intercept)');
    await close();
    expect(takeErrors()).toEqual([]);
  },
);

test(
  'the window stays open to say that an export failed as it closed',
  { tag: ['@desktop', '@long'] },
  async ({ app, page }) => {
    const folder = test.info().outputPath('stick');
    mkdirSync(folder, { recursive: true });
    await answerSaveDialog(app, folder);
    const slowDisk = await stallNextWrite(app);
    await button(page, 'Export').click();
    await button(page, 'Weights CSV').click();
    await slowDisk.untilStalled();
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    // A message that follows the request to close shows that the page has heard that.
    await pickMenuCommand(app, 'help');
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    await slowDisk.fillUp();
    await expect(page.getByRole('alert')).toContainText('The disk is full');
    await typeLambda(page, '0.25');
    await expect(lambdaField(page)).toHaveValue('0.25');
    expect(readdirSync(folder)).toEqual([]);
  },
);
