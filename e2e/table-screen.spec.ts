import {
  button,
  choosePenalty,
  inMenu,
  lambdaField,
  openLab,
  openPanel,
  readout,
  typeLambda,
} from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolationsInBothThemes } from './support/axe.ts';
import { dropFile } from './support/files.ts';
import { scrolling } from './support/scrolling.ts';
import {
  chooseView,
  DOUBTFUL,
  FLATS,
  inModelMenu,
  inScenarioMenu,
  joined,
  story,
  useTable,
  weightOf,
} from './support/table.ts';

/** The cards whose contents spill out of them, or have to scroll. */
const spilling = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('main .card, .scores, dialog > .body')]
      .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.className),
  );

async function check(page) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(readout(page, 'Diagnosis')).not.toHaveText('–');
  expect([
    ...(await scrolling(page)),
    ...(await spilling(page)),
    ...(await axeViolationsInBothThemes(page)),
  ]).toEqual([]);
}

test.describe('on a 1024×768 screen, in both themes', () => {
  test.use({ viewport: { width: 1024, height: 690 } });

  test('every view of the Table lab fits, and passes axe', { tag: '@long' }, async ({ page }) => {
    await openLab(page, 'Table');
    await inMenu(page, 'Scenario', () => check(page));

    await inScenarioMenu(page, 'House prices');
    await page.getByLabel('Missing values').check();
    await button(page, 'Pin').click();
    await choosePenalty(page, 'Elastic net');
    await typeLambda(page, '0.3');
    await openPanel(page, 'Stability');
    await expect(page.getByText('90% of resamples')).toBeVisible();
    await check(page);
    await chooseView(page, 'Fit');
    await inMenu(page, 'Show', () => check(page));
    await chooseView(page, 'Data');
    await openPanel(page, 'Choose λ');
    await check(page);

    await inScenarioMenu(page, 'Palmer penguins');
    await chooseView(page, 'Data');
    await inMenu(page, 'Export', () => check(page));
    await page.getByRole('radio', { name: /^Test/ }).check();
    await check(page);

    await inScenarioMenu(page, 'Two classes');
    await chooseView(page, 'Fit');
    await choosePenalty(page, 'Elastic net');
    await page.getByLabel('Method', { exact: true }).selectOption('cross-validation');
    await check(page);
    await button(page, 'Scores').click();
    await button(page, 'Pin').click();
    await check(page);
    await page.getByLabel('Two features').check();
    await inModelMenu(page, 'Linear SVM');
    await inMenu(page, 'Model', () => check(page));
  });

  test('every dialog of the Table lab fits, and passes axe', { tag: '@long' }, async ({ page }) => {
    await inScenarioMenu(page, 'Paste…');
    await check(page);
    await dropFile(page, 'empty.csv', '');
    await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
    await check(page);
    await dropFile(page, 'doubt.csv', DOUBTFUL);
    await expect(button(page, 'Treat as missing')).toBeVisible();
    await check(page);
    await button(page, 'Treat as missing').click();
    await page.getByRole('button', { name: /^Decimal comma/ }).click();
    await expect(button(page, 'Use this table')).toBeEnabled();
    await check(page);
    await useTable(page);
    await button(page, 'Export').click();
    await button(page, 'Send two columns to the Curve lab…').click();
    await expect(button(page, 'Send')).toBeEnabled();
    await check(page);
  });
});

test('a table can be brought in, settled and fitted with the keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  async function tabTo(control) {
    await expect(control).toBeEnabled();
    for (
      let presses = 0;
      !(await control.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      expect(presses, 'presses of Tab').toBeLessThan(60);
      await keyboard.press('Tab');
    }
  }
  async function press(control, ...keys) {
    await tabTo(control);
    for (const key of keys) await keyboard.press(key);
  }

  await press(page.getByRole('tab', { name: 'Curve' }), 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await press(button(page, 'Scenario'), 'Enter');
  await press(button(page, 'Paste…'), 'Enter');
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await keyboard.insertText(DOUBTFUL);
  await press(button(page, 'Read it'), 'Enter');
  await press(page.getByRole('button', { name: /^Decimal comma/ }), 'Enter');
  await press(page.getByLabel('Number for line 6 of rooms'), '1', 'Enter');
  await press(button(page, 'Use this table'), 'Enter');
  await expect(story(page)).toContainText('30 rows');

  await press(page.getByRole('radio', { name: 'L2 (ridge)' }), 'ArrowRight');
  // The slider keeps its old range until the worker has found the lasso's.
  await expect(async () => {
    await press(page.getByRole('slider', { name: 'Regularisation strength' }), 'End');
    await expect(weightOf(page, 'size')).toHaveText('dropped', { timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  await expect(lambdaField(page)).not.toHaveValue('0');
  await press(page.getByRole('radio', { name: 'Weights' }), 'ArrowRight', 'ArrowRight');
  await press(page.getByRole('radio', { name: /^Training/ }), 'ArrowRight');
  await tabTo(page.getByRole('table', { name: 'Validation set' }));
});

test('a half-typed correction outlasts the preview that settles the one above it', async ({ page }) => {
  const rows = FLATS.with(2, ['big', 2, 900]).with(5, [60, 'one', 870]);
  await dropFile(page, 'strays.csv', joined(rows));
  const second = page.getByLabel('Number for line 6 of rooms');
  const first = page.getByLabel('Number for line 3 of area');
  await first.fill('58');
  // In one task of the page, so that the new preview always comes afterwards.
  await second.evaluate((input) => {
    input.focus();
    document.execCommand('insertText', false, '1');
  });
  await expect(first).toBeHidden();
  await expect(second).toHaveValue('1');
  await expect(second).toBeFocused();
});
