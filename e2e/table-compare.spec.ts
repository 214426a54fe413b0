import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { button, choosePenalty, openPanel, typeLambda } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { saved } from './support/files.ts';
import { importTable, inScenarioMenu } from './support/table.ts';

const OWN_SPLIT = readFileSync(new URL('fixtures/own-split.csv', import.meta.url));

const panel = (page) => page.getByRole('tabpanel', { name: 'Compare' });
const show = (page, name) => panel(page).getByRole('radio', { name }).check();
const size = (page) => page.getByRole('slider', { name: 'Features kept', exact: true });
const cellsOf = (page, name) =>
  panel(page)
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');

test(
  'a table with its own split gives the test errors of an answer key',
  { tag: '@both' },
  async ({ page, running }) => {
    await importTable(page, 'own-split.csv', OWN_SPLIT);
    await openPanel(page, 'Compare');
    await size(page).fill('2');
    await show(page, 'Methods');
    await choosePenalty(page, 'L1 (lasso)');
    await typeLambda(page, '0.4184');
    await expect(cellsOf(page, 'Your lasso').nth(2)).toHaveText('0.4184');
    await expect(panel(page).getByRole('columnheader', { name: 'Test' })).toBeHidden();

    await button(page, 'Commit to λ and open the test').click();
    for (const [name, error] of Object.entries({
      'Least squares': '2.24',
      'Your subset': '1.61',
      'Your lasso': '1.04',
    }))
      await expect(cellsOf(page, name).nth(1)).toContainText(`${error} ±`);
    await expect(page.getByText('Honest', { exact: true })).toBeVisible();

    await button(page, 'More').click();
    const { name, bytes } = await saved(running, () => button(page, 'Export as CSV').click());
    const line = Papa.parse(bytes.toString()).data.find(([heading]) => heading === 'test mean squared error');
    expect(name).toBe('own-split.csv comparison.csv');
    expect([line[1], line[6], line[7]].map(Number)).toEqual(
      [2.239242331, 1.609388495, 1.043790999].map((error) => expect.closeTo(error, 8)),
    );
    await page.keyboard.press('Escape');

    // Another size is tuning only once its test error is seen.
    await show(page, 'Picks');
    await size(page).fill('5');
    await openPanel(page, 'Choose λ');
    await expect(page.getByText('Honest', { exact: true })).toBeVisible();
    await openPanel(page, 'Compare');
    await show(page, 'Methods');
    await expect(page.getByText('No longer honest')).toBeVisible();
  },
);

test(
  'the picks follow the size, and the comparison can be copied',
  { tag: '@desktop' },
  async ({ app, page }) => {
    await inScenarioMenu(page, 'Height');
    await openPanel(page, 'Compare');
    await expect(panel(page)).toContainText('Best subset stops at 20 features');
    await page.getByRole('slider', { name: 'Features kept, on the chart' }).press('Home');
    await page.keyboard.press('ArrowRight');
    await show(page, 'Picks');
    await expect(size(page)).toHaveValue('1');
    await expect(cellsOf(page, 'sex = male').first()).toHaveAccessibleName('kept; in 100% of resamples');

    await show(page, 'Methods');
    await button(page, 'More').click();
    await button(page, 'Copy').click();
    await expect
      .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
      .toContain('"dice roll 40"\t');
  },
);
