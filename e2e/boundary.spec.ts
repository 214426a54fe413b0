import {
  button,
  centreOf,
  choosePenalty,
  dragBy,
  figureIn,
  fingersOn,
  inMenu,
  lambdaField,
  openLab,
  openPanel,
  point,
  readout,
  typeInto,
  typeLambda,
} from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { pickInFileMenu, saved } from './support/files.ts';
import { importTable, joined, scoresIn } from './support/table.ts';

test.use({ viewport: { width: 1280, height: 800 } });
test.beforeEach(async ({ page }) => {
  await openLab(page, 'Boundary');
  await expect(readout(page, 'Training error')).toHaveText(/\d/);
});

const boundary = (page) => page.getByTestId('boundary');
const trainingPoints = (page) => page.getByRole('button', { name: /^Training point/ });
const tool = (page, name) => page.getByRole('radio', { name }).check();
const undo = (page) => page.keyboard.press('ControlOrMeta+z');

/** The spot in the window of a place on the plane. */
async function spotAt(page, a, b) {
  const { x, y, width, height } = await page
    .getByRole('group', { name: 'Points', exact: true })
    .boundingBox();
  return { x: x + (width * (1 + a)) / 2, y: y + (height * (1 - b)) / 2 };
}

test(
  'it opens overfitted, and the lasso calms it and puts out all lights but two',
  { tag: '@main' },
  async ({ page }) => {
    await expect(readout(page, 'Diagnosis')).toHaveText('Overfitting');
    const wild = await figureIn(page, 'Validation error');
    expect(await axeViolations(page)).toEqual([]);

    await choosePenalty(page, 'L1 (lasso)');
    await typeInto(page.getByRole('textbox', { name: 'C value' }), '1');
    await expect(lambdaField(page)).toHaveValue('0.0125');
    await expect(readout(page, 'Weights exactly zero')).toHaveText('25 of 27');
    await expect(readout(page, 'Diagnosis')).toHaveText('Good fit');
    expect(await figureIn(page, 'Validation error')).toBeLessThan(wild / 2);
    await expect(page.getByRole('img', { name: /exactly 0$/ })).toHaveCount(25);

    await page.getByRole('img', { name: /^Weight of a:/ }).focus();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByText('The term a²:')).toBeVisible();
    await expect(page.getByTestId('term')).toHaveAttribute('d', /^M/);

    await page.getByRole('slider', { name: 'Regularisation strength' }).press('End');
    await expect(readout(page, 'Diagnosis')).toHaveText('Underfitting');
    await expect(boundary(page)).toHaveAttribute('d', '');

    await typeLambda(page, '0');
    await expect(page.getByText('The boundary tends to this.')).toBeVisible();
    await expect(boundary(page)).toHaveAttribute('d', /^M/);
    await expect(readout(page, 'Training error')).toHaveText('–');
  },
);

test('points are dragged, added, relabelled and deleted, each in one undo step', async ({ page }) => {
  const opening = await boundary(page).getAttribute('d');
  await dragBy(point(page, 'Training', 4), -60, 20);
  await dragBy(point(page, 'Training', 12), -40, -30);
  await expect(boundary(page)).not.toHaveAttribute('d', opening);
  await undo(page);
  await undo(page);
  await expect(boundary(page)).toHaveAttribute('d', opening);

  await tool(page, 'Class B');
  const { x, y } = await spotAt(page, -0.9, -0.9);
  await page.mouse.click(x, y);
  const added = point(page, 'Training', 81);
  await expect(added).toHaveAccessibleDescription('Class B');
  await page.keyboard.press('Enter');
  await expect(added).toHaveAccessibleDescription('Class A');
  await expect(boundary(page)).not.toHaveAttribute('d', opening);
  await button(page, 'Give the selected point the next class').click();
  await expect(added).toHaveAccessibleDescription('Class B');
  await added.click({ button: 'right' });
  await expect(trainingPoints(page)).toHaveCount(80);
});

test('the brushes work by mouse, finger and key, and a stroke is one undo step', async ({ page }) => {
  const count = () => trainingPoints(page).count();
  await inMenu(page, 'Data', (menu) => button(menu, 'Remove all points, to paint your own').click());
  await expect(page.getByText('No training point is in class A.').first()).toBeVisible();

  await tool(page, 'Paint points');
  const brush = button(page, 'Paint points');
  await dragBy(brush, 150, 0);
  const byMouse = await count();
  expect(byMouse).toBeGreaterThan(5);

  await tool(page, 'Class B');
  const fingers = await fingersOn(page);
  await fingers.down(await spotAt(page, -0.5, 0.6));
  for (const a of [0, 0.5]) await fingers.move(await spotAt(page, a, 0.6));
  await fingers.up();
  await expect(readout(page, 'Training error')).toHaveText(/\d/);
  const byFinger = await count();
  expect(byFinger).toBeGreaterThan(byMouse + 5);

  await brush.focus();
  await page.keyboard.down('Space');
  for (let step = 0; step < 3; step++) await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.up('Space');
  expect(await count()).toBeGreaterThan(byFinger + 3);
  expect(await axeViolations(page)).toEqual([]);
  await undo(page);
  expect(await count()).toBe(byFinger);

  await tool(page, 'Relabel points');
  const first = await centreOf(point(page, 'Training', 1));
  await page.mouse.click(first.x, first.y);
  await expect(point(page, 'Training', 1)).toHaveAccessibleDescription('Class B');
  await tool(page, 'Erase points');
  await dragBy(button(page, 'Erase points'), 160, 0);
  expect(await count()).toBe(byFinger - byMouse);
});

test('an SVM has a margin and a pinned rival, and gives way to softmax at three classes', async ({
  page,
  running,
}) => {
  await typeLambda(page, '0.001');
  await openPanel(page, 'Scores');
  await button(page, 'Pin').click();
  await inMenu(page, 'Model', (menu) => menu.getByRole('radio', { name: 'SVM' }).check());
  for (const line of ['margin', 'compared']) await expect(page.getByTestId(line)).toHaveAttribute('d', /^M/);
  await expect(scoresIn(page, 'Log loss')).toHaveText(['undefined', 'undefined', '0.305', '0.340']);

  await inMenu(page, 'Data', (menu) => menu.getByRole('radio', { name: 'Three' }).check());
  await expect(readout(page, 'Weights exactly zero')).toHaveText('0 of 81');
  await inMenu(page, 'Model', (menu) => expect(menu).toContainText('The SVM separates only two.'));
  await openPanel(page, 'Confusion');
  await expect(
    page.getByRole('table', { name: 'Validation points' }).getByRole('cell', { name: /\d/ }),
  ).toHaveCount(9);
  expect(await axeViolations(page)).toEqual([]);

  await button(page, 'Export').click();
  const { name, bytes } = await saved(running, () => button(page, 'Weights CSV').click());
  expect([name, bytes.toString()]).toEqual(['Boundary weights.csv', expect.stringContaining('a^2*b')]);
  await page.keyboard.press('Escape');

  const error = await readout(page, 'Validation error').innerText();
  await pickInFileMenu(page, 'Set-up code…');
  const code = await readout(page, 'The code for this screen').innerText();
  await page.keyboard.press('Escape');
  await button(page, 'Reset this lab').click();
  await expect(readout(page, 'Weights exactly zero')).toHaveText('0 of 27');
  await pickInFileMenu(page, 'Set-up code…');
  await typeInto(page.getByLabel('Type the code from the board'), code);
  await expect(readout(page, 'Validation error')).toHaveText(error);
});

test('a picture, which copies computed styles, finds the ticks where the screen has them', async ({
  page,
}) => {
  await openPanel(page, 'Choose λ');
  await expect(page.getByRole('figure')).toHaveCount(3);
  for (const name of ['The decision boundary and its points', 'Error against λ']) {
    const figure = page.getByRole('figure', { name });
    const plot = await figure.locator('[data-plot]').boundingBox();
    const tick = figure.locator('span.x').last();
    const left = await tick.evaluate((label) => parseFloat(getComputedStyle(label).left));
    expect(Math.abs(plot.x + left - (await centreOf(tick)).x), name).toBeLessThan(2);
  }
});

for (const [first, second] of [
  ['Table', 'Boundary'],
  ['Boundary', 'Table'],
]) {
  test(`a table’s test rows, once seen in the ${first} lab, are not honest in the ${second} lab`, async ({
    page,
  }) => {
    const rows = Array.from({ length: 40 }, (_, i) => [(i * 7) % 13, (i * 5) % 11, i % 3 ? 'pass' : 'fail']);
    await importTable(page, 'exam.csv', joined([['hours', 'sleep', 'result'], ...rows]));
    await button(page, 'Export').click();
    await button(page, 'Send two columns to the Boundary lab…').click();
    await button(page, 'Send').click();
    await expect(trainingPoints(page)).toHaveCount(28);
    await expect(page.getByText('hours (a)')).toBeVisible();
    for (const lab of [first, second]) {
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
