import {
  allowMotion,
  button,
  choosePenalty,
  dragBy,
  figureIn,
  inMenu,
  openLab,
  openPanel,
  point,
  readout,
  typeLambda,
} from './support/actions.ts';
import { expect, killWorker, test } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { scrolling } from './support/scrolling.ts';
import { importTable, openSendToCurve } from './support/table.ts';

const SLOWLY = { timeout: 30_000 };

const cursor = (page) => page.getByRole('slider', { name: 'Step shown' });
const curve = (page) => page.getByTestId('curve');
const tick = (page, ...names) =>
  inMenu(page, 'Cures', async (menu) => {
    for (const name of names) await menu.getByRole('checkbox', { name }).check();
  });
const slide = (page, name, value) =>
  inMenu(page, 'Network', (menu) => menu.getByRole('slider', { name }).fill(value));

/** Waits until the picture has caught up with the cursor, and returns its step. */
async function settledStep(page) {
  const step = (await cursor(page).getAttribute('aria-valuetext')).split(' ')[1];
  await expect(readout(page, 'Step')).toHaveText(step);
  return step;
}

test.beforeEach(({ page }) => openLab(page, 'Other cures'));

test('overfits, and is cured without a restart @main', async ({ page }) => {
  await allowMotion(page);
  await button(page, 'Train').click();
  await expect(readout(page, 'Diagnosis')).toHaveText('Overfitting', SLOWLY);
  await choosePenalty(page, 'L1 (lasso)');
  await typeLambda(page, '0.003');
  await expect.poll(() => figureIn(page, 'Weights exactly zero'), SLOWLY).toBeGreaterThan(50);
  await expect(readout(page, 'Diagnosis')).toHaveText('Good fit', SLOWLY);

  await openLab(page, 'Curve');
  await openLab(page, 'Other cures');
  await expect(button(page, 'Train')).toBeVisible();
  expect(await settledStep(page)).not.toBe('0');
});

test('stops early, and the cursor then shows any step', async ({ page }) => {
  await tick(page, 'Early stopping');
  await button(page, 'Train').click();
  await expect(page.getByText('Stopped early at step 500')).toBeVisible(SLOWLY);
  expect(await settledStep(page)).toBe('200');
  const bestError = await figureIn(page, 'Validation error');
  await cursor(page).press('End');
  expect(await settledStep(page)).toBe('500');
  expect(await figureIn(page, 'Validation error')).toBeGreaterThan(bestError);
  await cursor(page).press('Home');
  await button(page, 'Take one step').click();
  await expect(cursor(page)).toHaveAttribute('aria-valuetext', 'Step 1 of 1');
});

test('a run with a drag in it survives a reset, undo and a dead worker @desktop', async ({ page, app }) => {
  await tick(page, 'Dropout');
  await button(page, 'Train').click();
  await expect.poll(() => figureIn(page, 'Step')).toBeGreaterThan(50);
  await dragBy(point(page, 'Training', 6), 10, -120);
  await button(page, 'Pause').click();
  const step = await settledStep(page);
  const trained = await curve(page).getAttribute('d');

  await button(page, 'Reset the network').click();
  await expect(readout(page, 'Diagnosis')).toHaveText('Untrained');
  await killWorker(app);
  await button(page, 'Undo').click();
  await expect(readout(page, 'Step')).toHaveText(step);
  await expect(curve(page)).toHaveAttribute('d', trained);
});

test('undo during training goes back to the step of the change, and pauses', async ({ page }) => {
  await button(page, 'Take one step').click();
  await typeLambda(page, '0.001');
  await button(page, 'Train').click();
  await expect.poll(() => figureIn(page, 'Step')).toBeGreaterThan(20);
  await button(page, 'Undo').click();
  await expect(button(page, 'Train')).toBeVisible();
  expect(await settledStep(page)).toBe('1');
});

test('a run that diverges stops and says why', async ({ page }) => {
  await inMenu(page, 'Network', (menu) => menu.getByRole('slider', { name: 'Learning rate' }).press('End'));
  await button(page, 'Train').click();
  await expect(page.getByText(/Training diverged.*Lower the learning rate/)).toBeVisible(SLOWLY);
  await expect(button(page, 'Train')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/NaN|undefined|∞/);
});

test('trains on two columns of a table, in their own units', async ({ page }) => {
  const rows = Array.from({ length: 40 }, (_, i) => `${1981 + i},${2e6 + 3e4 * i + 1e5 * (i % 3)}`);
  await importTable(page, 'sales.csv', ['Year,Sales', ...rows].join('\n'));
  await openSendToCurve(page);
  await button(page, 'Send').click();
  await openLab(page, 'Other cures');
  await button(page, 'Train').click();
  await expect.poll(() => figureIn(page, 'Step'), SLOWLY).toBeGreaterThan(300);
  // The line through the points leaves a squared error of 6.7e9, and their mean 1.3e11.
  expect(await figureIn(page, 'Training error')).toBeGreaterThan(1e8);
  expect(await figureIn(page, 'Training error')).toBeLessThan(1e10);
});

test.describe('on a 1024×768 screen', () => {
  test.use({ viewport: { width: 1024, height: 690 } });

  test('compares the cures, can cancel, and every view fits and passes axe', async ({ page }) => {
    test.slow();
    const check = async () =>
      expect([...(await scrolling(page)), ...(await axeViolations(page))]).toEqual([]);
    await tick(page, 'Dropout', 'Early stopping', 'Data augmentation', 'More data');
    await inMenu(page, 'Cures', check);
    await openPanel(page, 'Compare');
    await button(page, 'Compare the cures').click();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(page.getByRole('progressbar')).toBeHidden();

    await slide(page, 'Units per layer', '2');
    await button(page, 'Compare the cures').click();
    await expect(page.getByRole('row', { name: /Polynomial/ })).toContainText('0.105', SLOWLY);
    await expect(page.getByRole('status').filter({ hasText: 'Did not always help' })).toContainText(
      'Dropout',
    );
    await check();
    await page.keyboard.press('d');
    await inMenu(page, 'Network', check);
  });
});
