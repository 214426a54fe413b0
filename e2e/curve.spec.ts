import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import {
  allowMotion,
  button,
  centreOf,
  choosePenalty,
  dragBy,
  figureIn,
  fingersOn,
  inMenu,
  lambdaField,
  point,
  readout,
  setPointCount,
  typeLambda,
} from './support/actions.ts';
import { expect, killWorker, pickMenuCommand, test } from './support/app.ts';
import { importTable, openSendToCurve } from './support/table.ts';

const curve = (page) => page.getByTestId('curve');
const bars = (page) => page.getByRole('figure', { name: 'The 11 weights' });
const prediction = (page) => page.getByTestId('prediction');
const shapeOf = (page) => curve(page).getAttribute('d');
const heightOf = (page) => curve(page).evaluate((path) => path.getBBox().height);
const points = (page, set) => page.getByRole('button', { name: new RegExp(`^${set} point \\d+$`) });

test('raising λ calms the wild curve, then flattens it', { tag: '@main' }, async ({ page }) => {
  await expect(readout(page, 'Diagnosis')).toHaveText('Overfitting');
  await expect(page.getByText('Raise λ')).toBeVisible();
  await expect(page.getByText('to −16.4')).toBeVisible();
  await expect(points(page, 'Training')).toHaveCount(12);
  await expect(readout(page, 'Validation error')).toHaveText('26.7');

  await typeLambda(page, '1e-4');
  await expect(readout(page, 'Diagnosis')).toHaveText('Good fit');
  expect(await figureIn(page, 'Validation error')).toBeLessThan(0.11);
  await expect(readout(page, 'Weights exactly zero')).toHaveText('0 of 11');

  await choosePenalty(page, 'L1 (lasso)');
  await expect(readout(page, 'Weights exactly zero')).toHaveText(/^[5-8] of 11$/);
  await page.getByRole('slider', { name: 'Regularisation strength' }).press('End');
  await expect(readout(page, 'Weights exactly zero')).toHaveText('11 of 11');
  await expect(readout(page, 'Diagnosis')).toHaveText('Underfitting');
  await expect(page.getByRole('img', { name: 'Weight of x³: exactly 0' })).toBeVisible();
  await expect.poll(() => heightOf(page)).toBe(0);
});

test('the curve follows a drag, which is one step to undo', { tag: '@main' }, async ({ page }) => {
  const before = await shapeOf(page);
  await dragBy(point(page, 'Training', 6), 10, -80, () =>
    expect(curve(page)).not.toHaveAttribute('d', before),
  );
  await page.keyboard.press('ControlOrMeta+z');
  await expect(curve(page)).toHaveAttribute('d', before);
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect(curve(page)).not.toHaveAttribute('d', before);
  await button(page, 'Reset this lab').click();
  await expect(curve(page)).toHaveAttribute('d', before);
});

test('points are added, moved and deleted by mouse, finger and key', async ({ page }) => {
  const { x, y } = await centreOf(point(page, 'Training', 8));
  await page.mouse.click(x, y - 150);
  await expect(point(page, 'Training', 13)).toBeFocused();
  await point(page, 'Training', 13).click({ button: 'right' });
  await expect(points(page, 'Training')).toHaveCount(12);

  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  await touch('touchMove', { x, y: y - 60 });
  await touch('touchEnd');
  await expect.poll(async () => (await centreOf(point(page, 'Training', 8))).y).toBeCloseTo(y - 60, -1);
  await button(page, 'Delete the selected point').click();
  await expect(points(page, 'Training')).toHaveCount(11);

  await page.getByLabel('New points').selectOption('validation');
  await button(page, 'Add to the validation points').press('Enter');
  const added = point(page, 'Validation', 13);
  const start = await centreOf(added);
  await page.keyboard.press('Shift+ArrowUp');
  expect((await centreOf(added)).y).toBeLessThan(start.y - 10);
  await page.keyboard.press('Delete');
  await expect(points(page, 'Validation')).toHaveCount(12);
  await expect(point(page, 'Validation', 12)).toBeFocused();
});

test('one point gets the least-norm curve, and none gets a sentence', async ({ page }) => {
  await setPointCount(page, 1);
  await expect(page.getByText('Many curves fit equally well')).toBeVisible();
  await point(page, 'Training', 1).press('Delete');
  await expect(page.getByText('There are no training points').first()).toBeVisible();
  await expect(curve(page)).toHaveCount(0);
  await expect(readout(page, 'Training error')).toHaveText('–');
  await page.keyboard.press('Enter');
  await expect(readout(page, 'Training error')).toHaveText('0');
});

test('the dial explains a bad value, keeps shortcuts out of its field, and sweeps as one step', async ({
  page,
}) => {
  await typeLambda(page, '-1');
  await expect(page.getByRole('alert')).toHaveText('Type a number of 0 or more.');
  await lambdaField(page).fill('');
  await lambdaField(page).pressSequentially('0,013\n');
  await expect(page.getByRole('radio', { name: 'L2 (ridge)' })).toBeChecked();
  await expect(page.getByRole('group', { name: 'Objective' })).toContainText('λ 0.0130');

  await allowMotion(page);
  await button(page, 'Sweep λ upwards').click();
  await expect(readout(page, 'Diagnosis')).toHaveText('Underfitting');
  await expect(button(page, 'Sweep λ upwards')).toBeVisible();
  expect(Number(await lambdaField(page).inputValue())).toBeGreaterThan(1);
  await button(page, 'Undo').click();
  await expect(lambdaField(page)).toHaveValue('0.013');

  await page.keyboard.press('3');
  await page.getByRole('slider', { name: 'L1 share' }).fill('0.9');
  await expect(page.getByRole('group', { name: 'Objective' })).toContainText('0.9 Σ|w| + 0.1 Σw²');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Stronger penalty');
});

test('the Show menu draws one comparison at a time', async ({ page }) => {
  const plot = page.getByRole('figure', { name: 'The curve and its points' });
  await typeLambda(page, '0.001');
  await inMenu(page, 'Show', async (menu) => {
    await menu.getByLabel('True function').check();
    await menu.getByLabel('A pinned fit').check();
  });
  await typeLambda(page, '1');
  await expect(plot).toContainText('True function');
  await expect(plot).toContainText('Pinned: degree 11, L2 (ridge), λ = 0.001');
  await inMenu(page, 'Show', (menu) => menu.getByLabel('All three penalties').check());
  await expect(plot).toContainText('Elastic net');
  await expect(plot).not.toContainText('Pinned');
});

test('a killed worker is replaced, and nothing is lost', { tag: '@desktop' }, async ({ app, page }) => {
  await typeLambda(page, '1e-4');
  await expect(readout(page, 'Diagnosis')).toHaveText('Good fit');
  const before = await shapeOf(page);
  await dragBy(point(page, 'Training', 6), 0, -80, async () => {
    await killWorker(app);
    await page.mouse.move(400, 400);
  });
  await expect(lambdaField(page)).toHaveValue('1e-4');
  await pickMenuCommand(app, 'undo');
  await expect(curve(page)).toHaveAttribute('d', before);
});

test('the opening screen explains itself, and starts lesson 1', async ({ page }) => {
  await expect(page.getByText('The points are noisy data')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Objective' })).toHaveText(/^At λ = 0 there is no penalty/);
  const place = await centreOf(point(page, 'Training', 6));
  await typeLambda(page, '0.0015');
  await choosePenalty(page, 'L1 (lasso)');
  await button(page.getByRole('group', { name: 'The curve’s equation' }), /^y ≈/).click();
  await expect(page.getByRole('dialog')).toContainText(/^[^³⁴]* x²[^³⁴]* x⁵.* x⁶.* x¹¹/);
  await page.keyboard.press('Escape');
  expect(await centreOf(point(page, 'Training', 6))).toEqual(place);

  await typeLambda(page, '0');
  await button(page, 'Start lesson 1').click();
  await expect(page.getByRole('heading', { name: LESSONS[0].steps[0].title })).toBeVisible();
});

test('a mouse, a finger and the keyboard get the prediction', async ({ page }) => {
  // The figures are those of the least-norm curve, worked out in exact fractions.
  await page.getByRole('slider', { name: 'Degree' }).fill('15');
  await expect(page.getByText('Many curves fit equally well')).toBeVisible();
  const box = await page.getByRole('group', { name: 'Points', exact: true }).boundingBox();
  const at = (x) => ({ x: box.x + x * box.width, y: box.y + 10 });
  await page.mouse.move(at(0.1).x, at(0.1).y);
  await expect(prediction(page)).toHaveText('At x = 0.100 Prediction: −5.02');
  await page.mouse.move(0, 0);
  await expect(prediction(page)).toBeHidden();

  const fingers = await fingersOn(page);
  await fingers.down(at(0.3));
  await fingers.move(at(0.75));
  await fingers.up();
  await expect(prediction(page)).toHaveText('At x = 0.750 Prediction: −1.86');
  await expect(points(page, 'Training')).toHaveCount(12);

  await page.getByRole('slider', { name: 'Predict at x' }).press('End');
  await expect(prediction(page)).toHaveText('At x = 1.00 Prediction: −102');
});

test('the weights’ axis holds still in a drag, then fits them, beside their size at λ = 0', async ({
  page,
}) => {
  const top = bars(page).getByText('10⁷', { exact: true });
  await expect(top).toBeVisible();
  await dragBy(page.getByRole('slider', { name: 'Regularisation strength' }), 100, 0, async () => {
    await expect(bars(page)).toContainText(/At λ = 0: up to [\d.]+×10⁷/);
    await expect(top).toBeVisible();
  });
  await expect(top).toBeHidden();
  const tallest = () =>
    bars(page).evaluate((figure) =>
      Math.max(
        ...[...figure.querySelectorAll('[role=img] > span:has(span)')].map(
          (bar) => bar.offsetHeight / bar.parentElement.offsetHeight,
        ),
      ),
    );
  await expect.poll(tallest).toBeGreaterThan(0.5);
});

test('the curve glides after a key, but not in a drag or with reduced motion', async ({ page }) => {
  // With the page's clock stopped a glide cannot move, so only a change that is shown at once is seen.
  await page.clock.install();
  await allowMotion(page);
  await page.reload();
  await expect(readout(page, 'Validation error')).toHaveText('26.7');
  await page.clock.pauseAt(Date.now() + 60_000);
  const wild = await shapeOf(page);

  await typeLambda(page, '1000');
  await expect(readout(page, 'Validation error')).not.toHaveText('26.7');
  const start = await heightOf(page);
  await page.clock.runFor(200);
  const between = await heightOf(page);
  await page.clock.runFor(1000);
  expect(between).toBeLessThan(start / 2);
  expect(between).toBeGreaterThan(2);
  expect(await heightOf(page)).toBeLessThan(1);

  await dragBy(page.getByRole('slider', { name: 'Regularisation strength' }), -200, 0, () =>
    expect.poll(() => heightOf(page)).toBeGreaterThan(start / 3),
  );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.runFor(1000);
  await typeLambda(page, '0');
  await expect(curve(page)).toHaveAttribute('d', wild);
});

test('dates from a table are shown as dates, and the plot says how x was rescaled', async ({ page }) => {
  const day = (i) => new Date(Date.UTC(2023, 0, 24 + 10 * i)).toISOString().slice(0, 10);
  await importTable(
    page,
    'sales.csv',
    ['Day,Sales', ...Array.from({ length: 31 }, (_, i) => `${day(i)},${100 + ((i * i) % 17)}`)].join('\n'),
  );
  await openSendToCurve(page);
  await button(page, 'Send').click();
  await expect(page.getByText('Day (rescaled: x = 0 at 24/01/2023, x = 1 at 20/11/2023)')).toBeVisible();
  await expect(page.getByText('07/2023', { exact: true })).toBeVisible();
});
