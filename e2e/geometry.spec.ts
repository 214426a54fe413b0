import {
  allowMotion,
  button,
  centreOf,
  choosePenalty,
  dragBy,
  figureIn,
  inMenu,
  lambdaField,
  openLab,
  openPanel,
  readout,
  typeInto,
  typeLambda,
} from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolationsInBothThemes } from './support/axe.ts';

const slider = (page, name) => page.getByRole('slider', { name, exact: true });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const leastSquares = (page) => button(page, 'Least-squares fit');
const panel = (page, name) => page.getByRole('tabpanel', { name });

test.use({ viewport: { width: 1024, height: 768 } });
test.beforeEach(({ page }) => openLab(page, 'Geometry'));

test(
  'the diamond’s corner gives a zero while the least-squares fit is in its zone',
  { tag: '@main' },
  async ({ page }) => {
    const place = readout(page, 'Penalised fit');
    await expect(place).toHaveText('At a corner');
    await expect(readout(page, 'Weight 2')).toHaveText('exactly 0');
    await expect(lambdaField(page)).toHaveValue('1.86');

    await dragBy(leastSquares(page), -60, -50);
    await expect(place).toHaveText('On a side');
    await expect(field(page, 'Budget')).toHaveValue('1');
    await expect(lambdaField(page)).not.toHaveValue('1.86');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(field(page, 'Weight 1 with no penalty')).toHaveValue('2.2');
    await expect(place).toHaveText('At a corner');

    await expect(page.getByText('w₂ = 0 zone')).toHaveCount(2);
    await choosePenalty(page, 'L2 (ridge)');
    await expect(place).toHaveText('On the edge');
    await expect(readout(page, 'Weights exactly zero')).toHaveText('0 of 2');
    await expect(page.getByText('= 0 zone')).toHaveCount(0);
  },
);

test('λ and the budget each give the other, and the one last set stays put', async ({ page }) => {
  const [budget, lock] = [field(page, 'Budget'), button(page, 'Keep the budget fixed, and let λ follow')];
  await slider(page, 'Correlation').fill('0');
  await typeLambda(page, '1');
  await expect(budget).toHaveValue('2.1');
  await leastSquares(page).press('Shift+ArrowRight');
  await expect(budget).toHaveValue('2.35');
  await expect(lambdaField(page)).toHaveValue('1');
  await lock.click();
  await leastSquares(page).press('Shift+ArrowLeft');
  await expect(lambdaField(page)).toHaveValue('0.75');

  const grip = slider(page, 'Budget on the picture');
  await grip.press('ArrowDown');
  await expect(budget).toHaveValue('2.3');
  await expect(lambdaField(page)).toHaveValue('0.8');
  await dragBy(grip, 40, -40);
  await expect.poll(async () => Number(await budget.inputValue())).toBeLessThan(1.8);

  await typeInto(budget, '5');
  await expect(lambdaField(page)).toHaveValue('0');
  await expect(readout(page, 'Penalised fit')).toHaveText('Not shrunk');
  await typeInto(budget, '0');
  await expect(lambdaField(page)).toHaveValue('4.4');
  await choosePenalty(page, 'L2 (ridge)');
  await expect(lambdaField(page)).toHaveValue('∞');
  await typeInto(budget, '-1');
  await expect(page.getByRole('alert')).toHaveText('Type a number from 0 to 40.');
});

test('the padlock leaves the fit as it is', async ({ page }) => {
  const lock = button(page, 'Keep the budget fixed, and let λ follow');
  await slider(page, 'Correlation').fill('-0.32');
  await typeInto(field(page, 'Budget'), '0');
  // Short of 3.824, which is the least λ that zeroes both.
  await expect(lambdaField(page)).toHaveValue('3.82');
  await lock.click();
  await expect(lock).toHaveAttribute('aria-pressed', 'false');
  await choosePenalty(page, 'Elastic net');
  await expect(readout(page, 'Weights exactly zero')).not.toHaveText('2 of 2');
  await choosePenalty(page, 'L1 (lasso)');
  await expect(readout(page, 'Weights exactly zero')).toHaveText('2 of 2');
});

test.describe('typing in a field whose value is still with the worker', () => {
  /** In one task of the page, so that the answer to the new correlation always comes afterwards. */
  async function uncorrelateAndType(page, typed) {
    await expect(lambdaField(page)).toHaveValue('1.86');
    await lambdaField(page).evaluate(
      (input, [correlation, typed]) => {
        correlation.value = '0';
        correlation.dispatchEvent(new Event('input', { bubbles: true }));
        input.focus();
        input.select();
        if (typed) document.execCommand('insertText', false, typed);
      },
      [await slider(page, 'Correlation').elementHandle(), typed],
    );
    await expect(page.getByRole('group', { name: 'Objective' })).toContainText('2.4');
  }

  test('keeps what was typed', async ({ page }) => {
    await uncorrelateAndType(page, '0.');
    await page.keyboard.type('5');
    await expect(lambdaField(page)).toHaveValue('0.5');
    await page.keyboard.press('Escape');
    await expect(lambdaField(page)).toHaveValue('2.4');
  });

  test('replaces a figure that was selected', async ({ page }) => {
    await uncorrelateAndType(page, '');
    await expect(lambdaField(page)).toHaveValue('2.4');
    await page.keyboard.type('1\n');
    await expect(lambdaField(page)).toHaveValue('1');
    await expect(field(page, 'Budget')).toHaveValue('2.1');
  });

  test('gives way to an undo', async ({ page }) => {
    await uncorrelateAndType(page, '0.');
    // As from the window's menu, which leaves the focus in the field.
    await button(page, 'Undo').dispatchEvent('click');
    await expect(lambdaField(page)).toHaveValue('1.86');
  });
});

test('descent jitters, lands, and explains a step that diverges', async ({ page }) => {
  await allowMotion(page);
  await openPanel(page, 'Descent');
  const descent = panel(page, 'Descent');
  await button(page, 'Step').click();
  await expect(readout(page, 'Steps taken')).toHaveText('step 1');
  await button(page, 'Play').click();
  await expect(descent).toContainText('w₂ should be exactly 0, but has crossed it');
  await choose(page, 'Soft-threshold');
  await expect(descent).toContainText('w₂ reached exactly 0');
  await choose(page, '3D surface');
  const taken = await readout(page, 'Steps taken').innerText();
  await expect(readout(page, 'Steps taken')).not.toHaveText(taken);
  await expect(slider(page, 'Turn the surface')).toBeVisible();
  await button(page, 'Pause').click();
  await slider(page, 'Learning rate').fill('1.2');
  await expect(descent).toContainText(/diverges.*below 0\.76 here/);
  await choose(page, 'Plain');
  await typeLambda(page, '1e300');
  await expect(page.getByRole('main')).not.toContainText(/NaN|undefined/);
  await button(page, 'Back to the start').click();
  await expect(readout(page, 'Steps taken')).toHaveText('step 0');
});

test('the surface turns by mouse and key, and L2 gives the valley a bottom', async ({ page }) => {
  await choose(page, '3D surface');
  await choosePenalty(page, 'L2 (ridge)');
  await slider(page, 'Correlation').fill('0.99');
  await typeLambda(page, '0.1');
  await expect(page.getByRole('figure', { name: /^The surface/ })).toHaveAccessibleDescription(
    /flat valley.*11 times as sharply/,
  );
  await expect.poll(() => figureIn(page, 'Weight 2')).toBe(1.42);

  const surface = slider(page, 'Turn the surface');
  const pixels = () => surface.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await dragBy(surface, 100, 25);
  await surface.press('ArrowLeft');
  await expect(surface).toHaveAttribute('aria-valuetext', 'Turned 50°, seen from 34° above');
  await expect.poll(pixels).not.toBe(before);
});

test('a finger drags the least-squares fit', { tag: '@desktop' }, async ({ page }) => {
  const { x, y } = await centreOf(leastSquares(page));
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (const up of [20, 40, 60]) await touch('touchMove', { x, y: y - up });
  await touch('touchEnd');
  await expect(readout(page, 'Penalised fit')).toHaveText('On a side');
});

test('every view fits the window and passes axe, in both themes', async ({ page }) => {
  const overflowing = () =>
    page
      .getByRole('tabpanel')
      .evaluateAll((all) =>
        all.filter((one) => one.scrollHeight > one.clientHeight).map((one) => one.ariaLabel),
      );
  const views = [
    () => inMenu(page, 'Show', (menu) => menu.getByRole('checkbox', { name: 'Zero zones' }).check()),
    () => choose(page, '3D surface').then(() => choose(page, 'Shrinkage')),
    () => choosePenalty(page, 'Elastic net').then(() => openPanel(page, 'Descent')),
  ];
  for (const open of views) {
    await open();
    expect(await axeViolationsInBothThemes(page)).toEqual([]);
    expect(await overflowing()).toEqual([]);
  }
});
