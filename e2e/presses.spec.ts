// One click, tap or key does one thing.
import {
  button,
  centreOf,
  doubleClick,
  dragBy,
  fingersOn,
  inMenu,
  lambdaField,
  openLab,
  openPanel,
  point,
  readout,
  typeLambda,
} from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { dropFile, pickInFileMenu, saved } from './support/files.ts';
import { dock, giveAnswer, inDock, openLesson, toggleLessons } from './support/lessons.ts';
import { joined } from './support/table.ts';

const trainingPoints = (page) => page.getByRole('button', { name: /^Training point \d+$/ });
const bin = (page) => button(page, 'Delete the selected point');
const slider = (page, name) => page.getByRole('slider', { name, exact: true });

async function emptySpot(page) {
  const { x, y } = await centreOf(point(page, 'Training', 10));
  return { x, y: y - 150 };
}

test.describe('the rest of a double press', () => {
  test('does not clear the machine after Save', { tag: '@main' }, async ({ page, running }) => {
    await typeLambda(page, '0.25');
    await pickInFileMenu(page, 'New learner…');
    const clear = button(page, 'Clear');
    await saved(running, () => doubleClick(button(page, 'Save'), () => clear.hover()));
    await expect(clear).toBeFocused();
    await expect(lambdaField(page)).toHaveValue('0.25');
  });

  test('nor does a held Enter', async ({ page, running }) => {
    await typeLambda(page, '0.25');
    await pickInFileMenu(page, 'New learner…');
    await expect(button(page, 'Save')).toBeFocused();
    await saved(running, () => page.keyboard.down('Enter'));
    await expect(button(page, 'Clear')).toBeFocused();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.keyboard.press('Escape');
    await expect(lambdaField(page)).toHaveValue('0.25');
  });

  test('does not answer the next question of an import', async ({ page }) => {
    const rows = Array.from({ length: 30 }, (_, i) => [
      ['north', 'North', 'south'][i % 3],
      ['AA', 'Aa', 'aa', 'Aa'][i % 4],
      1.5 * (i % 7),
    ]);
    await dropFile(page, 'plants.csv', joined([['zone', 'gene', 'height'], ...rows]));
    const questions = page.getByRole('list', { name: 'To settle' });
    const same = button(questions, 'They are the same').first();
    await doubleClick(same, () => expect(questions).not.toContainText('zone'));
    // A click that counted would have given it the focus.
    await expect(same).not.toBeFocused();
    await expect(questions).toContainText('gene');
  });

  test('does not skip a lesson’s explanation', async ({ page }) => {
    await toggleLessons(page);
    await openLesson(page, 'Ridge regression');
    await giveAnswer(page, 'It will rise');
    await typeLambda(page, '0.001');
    await doubleClick(inDock(page, 'Check'), () => inDock(page, 'Next').hover());
    await expect(dock(page).getByRole('region', { name: 'Explanation' })).toBeFocused();
  });

  test('deletes no second point, by mouse or finger', { tag: '@both' }, async ({ page }) => {
    await point(page, 'Training', 3).click();
    await doubleClick(bin(page));
    await expect(trainingPoints(page)).toHaveCount(11);
    const spot = await centreOf(bin(page));
    await point(page, 'Training', 3).click();
    await (await fingersOn(page)).tap(spot, spot);
    await expect(trainingPoints(page)).toHaveCount(10);

    const { x, y } = await emptySpot(page);
    await page.mouse.click(x + 20, y);
    await page.mouse.click(x - 20, y);
    await dragBy(point(page, 'Training', 12), 36, 0);
    await doubleClick(point(page, 'Training', 12), undefined, 'right');
    await expect(trainingPoints(page)).toHaveCount(11);
  });

  test('leaves a menu open, and the network training', async ({ page }) => {
    await openLab(page, 'Other cures');
    await doubleClick(button(page, 'Train'));
    await expect(button(page, 'Pause')).toBeVisible();
    await doubleClick(button(page, 'Cures'));
    await expect(page.getByRole('group', { name: 'Cures' })).toBeVisible();
  });

  test('takes hold of no point of the plot behind a dialog', async ({ page }) => {
    await pickInFileMenu(page, 'New learner…');
    const spot = await centreOf(button(page, 'Cancel'));
    await (await fingersOn(page)).tap(spot, spot);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(bin(page)).toBeDisabled();
    await page.keyboard.press('Escape');
    await page.mouse.click(spot.x, spot.y);
    await expect(bin(page)).toBeEnabled();
  });

  test('counts on a control that stays the same', { tag: '@both' }, async ({ page }) => {
    await openLab(page, 'Geometry');
    await openPanel(page, 'Descent');
    const step = button(page, 'Step');
    await step.click({ clickCount: 3 });
    const spot = await centreOf(step);
    await (await fingersOn(page)).tap(spot, spot);
    for (const key of ['Enter', 'Enter', 'Space', 'Space']) await step.press(key);
    await expect(readout(page, 'Steps taken')).toHaveText('step 9');

    await openLab(page, 'Curve');
    await button(page, 'New sample').click({ clickCount: 3 });
    await button(page, 'Undo').dblclick();
    await button(page, 'Undo').click();
    await expect(button(page, 'Undo')).toBeDisabled();
    await expect(readout(page, 'Validation error')).toHaveText('26.7');
  });
});

test(
  'a press that closes a menu or leaves a field does nothing to a plot',
  { tag: '@both' },
  async ({ page }) => {
    const fingers = await fingersOn(page);
    await openPanel(page, 'Paths');
    const cursor = page.getByRole('tabpanel', { name: 'Paths' }).getByRole('slider');
    const spots = [
      await emptySpot(page),
      await centreOf(point(page, 'Training', 10)),
      await centreOf(cursor),
    ];
    async function shakyClick({ x, y }) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 2, y + 1);
      await page.mouse.up();
    }
    for (const press of [shakyClick, fingers.tap]) {
      for (const spot of spots) {
        await button(page, 'Data').click();
        await press(spot);
        await expect(page.getByRole('group', { name: 'Data' })).toBeHidden();
        await lambdaField(page).click();
        await press(spot);
        await expect(lambdaField(page)).not.toBeFocused();
      }
    }
    await expect(button(page, 'Undo')).toBeDisabled();

    await fingers.tap(spots[0]);
    await expect(trainingPoints(page)).toHaveCount(13);
    await fingers.tap(spots[2]);
    await expect(lambdaField(page)).not.toHaveValue('0');
  },
);

test('two fingers do nothing to a plot', { tag: '@both' }, async ({ page }) => {
  const fingers = await fingersOn(page);
  async function pinch({ x, y }) {
    await fingers.down({ x, y });
    await fingers.down({ x, y }, { x: x - 50, y });
    await fingers.move({ x: x + 20, y }, { x: x - 70, y });
    await fingers.up();
  }
  await pinch(await emptySpot(page));
  await pinch(await centreOf(point(page, 'Training', 6)));
  await openLab(page, 'Geometry');
  await pinch(await centreOf(slider(page, 'Budget on the picture')));
  await openLab(page, 'Other cures');
  await pinch(await emptySpot(page));
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('what was typed and the drag that leaves the field are two steps to undo', async ({ page }) => {
  for (const [dragged, typed] of [
    [point(page, 'Training', 6), '0.5'],
    [slider(page, 'Degree'), '0.25'],
  ]) {
    await lambdaField(page).fill(typed);
    await dragBy(dragged, -30, -10);
    await button(page, 'Undo').click();
    await expect(lambdaField(page)).toHaveValue(typed);
    await button(page, 'Undo').click();
    await expect(lambdaField(page)).toHaveValue('0');
  }
});

test('Escape puts a field’s value back, and leaves its menu open', async ({ page }) => {
  await inMenu(page, 'Data', async (menu) => {
    const field = menu.getByRole('textbox', { name: 'Number of points' });
    await field.fill('40');
    await field.press('Escape');
    await expect(field).toHaveValue('12');
  });
});

test('the focus outlives the point that undo takes away', async ({ page }) => {
  await button(page, 'Add to the training points').press('Enter');
  await expect(point(page, 'Training', 13)).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(point(page, 'Training', 12)).toBeFocused();
});

test('an open menu outlives early stopping', async ({ page }) => {
  await openLab(page, 'Other cures');
  await inMenu(page, 'Cures', (menu) => menu.getByRole('checkbox', { name: 'Early stopping' }).check());
  await button(page, 'Train').click();
  await button(page, 'Cures').click();
  const box = page.getByRole('checkbox', { name: 'Dropout' });
  await box.focus();
  await expect(page.getByText('Stopped early at step')).toBeVisible({ timeout: 30_000 });
  await expect(box).toBeFocused();
});
