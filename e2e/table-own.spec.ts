import { rmSync, writeFileSync } from 'node:fs';
import {
  button,
  choosePenalty,
  figureIn,
  openLab,
  openPanel,
  point,
  readout,
  typeLambda,
} from './support/actions.ts';
import { expect, killWorker, test } from './support/app.ts';
import { autosaved, dropFile, openFile, saveAs, saved } from './support/files.ts';
import {
  expectFlats,
  openSendToCurve,
  FLATS,
  importTable,
  inScenarioMenu,
  joined,
  story,
  useTable,
} from './support/table.ts';

const zeros = (page) => readout(page, 'Weights exactly zero');

test('the elastic net on one’s own table explains the target’s units', async ({ page }) => {
  await importTable(page, 'flats.csv', joined(FLATS));
  await typeLambda(page, '0.1');
  await choosePenalty(page, 'Elastic net');
  await expect(story(page)).toContainText(/depends on the target’s units: its standard deviation is 2\d\d\./);
});

test('two columns become the Curve lab’s points', async ({ page }) => {
  await importTable(page, 'flats.csv', joined(FLATS));
  await openSendToCurve(page);
  await page.getByLabel('Across (x)').selectOption({ label: 'rent' });
  await expect(page.getByRole('dialog')).toContainText('21 training, 6 validation and 3 test points');
  await button(page, 'Send').click();
  await expect(point(page, 'Training', 21)).toBeVisible();
  // Rent against itself is a straight line.
  await expect.poll(() => figureIn(page, 'Training error')).toBeLessThan(1e-12);
  await button(page, 'Undo').click();
  await expect(point(page, 'Training', 21)).toBeHidden();
  await openLab(page, 'Table');
  await expectFlats(page, 'flats.csv');
});

for (const [first, second] of [
  ['Table', 'Curve'],
  ['Curve', 'Table'],
]) {
  test(`test rows seen in the ${first} lab give no honest score in the ${second} lab`, async ({ page }) => {
    await importTable(page, 'flats.csv', joined(FLATS));
    await openSendToCurve(page);
    await button(page, 'Send').click();
    for (const lab of [first, second]) {
      // What the first lab shows by then makes no difference.
      if (lab === 'Curve' && first === 'Table') await inScenarioMenu(page, 'Height');
      await openLab(page, lab);
      await openPanel(page, 'Choose λ');
      await button(page, 'Commit to λ and open the test').click();
      await expect(
        page.getByText(lab === first ? 'Honest' : 'No longer honest', { exact: true }),
      ).toBeVisible();
    }
    await expect(page.getByText(`You saw this test set in the ${first} lab.`)).toBeVisible();
  });
}

test('test rows seen with one target give no honest score with another', async ({ page }) => {
  await importTable(page, 'flats.csv', joined(FLATS));
  await openPanel(page, 'Choose λ');
  await button(page, 'Commit to λ and open the test').click();
  await expect(page.getByText('Honest', { exact: true })).toBeVisible();
  await button(page, 'Columns and settings…').click();
  await page.getByLabel('Predict').selectOption({ label: 'area' });
  await useTable(page);
  await button(page, 'Commit to λ and open the test').click();
  await expect(page.getByText('No longer honest')).toBeVisible();
  await expect(page.getByText('You saw this test set with another target.')).toBeVisible();
});

test('says when a class is too rare to validate', async ({ page }) => {
  const rows = FLATS.slice(1).map(([area], i) => [area, i === 3 ? 'yes' : 'no']);
  await importTable(page, 'rare.csv', joined([['area', 'sold'], ...rows]));
  await expect(story(page)).toContainText('“yes” is so rare that the validation set lacks it');
});

test(
  'an imported table comes back from the autosave, and from a saved file',
  { tag: '@main' },
  async ({ page, running, launch }) => {
    await importTable(page, 'flats.csv', joined(FLATS));
    await expect.poll(async () => (await autosaved(page))?.experiment.table.source.name).toBe('flats.csv');
    await page.reload();
    await expectFlats(page, 'flats.csv');

    const { path } = await saveAs(running);
    const other = await launch();
    await openFile(other.page, path);
    await expectFlats(other.page, 'flats.csv');
    await other.close();
    expect(other.takeErrors()).toEqual([]);
  },
);

test(
  'one’s own table stays in the list, with its corrections, behind a scenario',
  { tag: '@both' },
  async ({ page, running, launch }) => {
    await dropFile(page, 'flats.csv', joined(FLATS.with(2, [FLATS[2][0], 'two', FLATS[2][2]])));
    await page.getByLabel('Number for line 3 of rooms').fill('2');
    await page.keyboard.press('Enter');
    await useTable(page);
    await inScenarioMenu(page, 'Rent');
    await expect
      .poll(async () => (await autosaved(page))?.experiment.table.source.settings?.name)
      .toBe('rent');
    await page.reload();
    const { path } = await saveAs(running);
    const other = await launch();
    await openFile(other.page, path);
    for (const one of [page, other.page]) {
      await expect(story(one)).toContainText('Rent');
      await inScenarioMenu(one, 'flats.csv');
      await expectFlats(one, 'flats.csv');
    }
    await other.close();
  },
);

test(
  'a large table is saved and exported whole after its file has gone',
  { tag: ['@main', '@long'] },
  async ({ page, running }) => {
    // Several pieces of each kind, and a short one at the end.
    const rows = Array.from({ length: 60_000 }, (_, i) =>
      [2, 3, 5, 7, 11, 13, 17, 19].map((k) => Math.sin(k * i)),
    );
    const table = Buffer.from(joined([[...'abcdefgy'], ...rows]));
    const path = test.info().outputPath('large.csv');
    writeFileSync(path, table);
    await openFile(page, path);
    await useTable(page);
    rmSync(path);
    const { bytes } = await saveAs(running);
    expect(bytes.subarray(bytes.indexOf(0) + 1).equals(table), 'the saved table is the file').toBe(true);

    await expect(zeros(page)).toHaveText('0 of 7');
    await button(page, 'Export').click();
    const script = String((await saved(running, () => button(page, 'Python script').click())).bytes);
    const lines = /read\("""\n([^"]*)\n"""/.exec(script)[1].split('\n');
    const known = new Set(rows.map(String));
    expect(lines.filter((line) => known.delete(line)).length, 'the training rows').toBe(42_000);
    expect(script).toContain('chooses lambda');
  },
);

test('a new worker is given the table again', { tag: '@desktop' }, async ({ app, page }) => {
  await importTable(page, 'flats.csv', joined(FLATS));
  await expect(zeros(page)).toHaveText('0 of 2');
  await killWorker(app);
  await choosePenalty(page, 'L1 (lasso)');
  await typeLambda(page, '1e6');
  await expect(zeros(page)).toHaveText('2 of 2');
  await openLab(page, 'Curve');
  await expect(readout(page, 'Diagnosis')).toHaveText('Overfitting');
});
