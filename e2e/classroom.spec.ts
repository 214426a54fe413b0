import {
  button,
  choosePenalty,
  dragBy,
  inMenu,
  lambdaField,
  openLab,
  openPanel,
  point,
  readout,
  setPointCount,
  typeInto,
  typeLambda,
} from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { autosaved, dropFile, pickInFileMenu, saved } from './support/files.ts';
import { dock, giveAnswer, openLesson, toggleLessons } from './support/lessons.ts';
import { scrolling } from './support/scrolling.ts';
import { scoresIn } from './support/table.ts';

test('a set-up code gives another machine the same screen', { tag: '@both' }, async ({ page, launch }) => {
  await setPointCount(page, 30);
  await button(page, 'New sample').click();
  await choosePenalty(page, 'L1 (lasso)');
  await typeLambda(page, '2.5e-4');
  await pickInFileMenu(page, 'Set-up code…');
  const code = await readout(page, 'The code for this screen').innerText();
  expect(code.replaceAll('-', '').length).toBeLessThanOrEqual(14);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  const error = await readout(page, 'Validation error').innerText();

  await dragBy(point(page, 'Training', 3), 0, 30);
  await pickInFileMenu(page, 'Set-up code…');
  await expect(page.getByRole('dialog')).toContainText('leaves out the points that you have moved');

  const { page: learner, close } = await launch();
  await openLab(learner, 'Geometry');
  await pickInFileMenu(learner, 'Set-up code…');
  const field = learner.getByLabel('Type the code from the board');
  await expect(field).toBeFocused();
  await typeInto(field, `${code[0] === 'X' ? 'Y' : 'X'}${code.slice(1)}`);
  await expect(field).toHaveAccessibleDescription(/has a mistake/);
  await typeInto(field, code.toLowerCase().replaceAll('-', ' '));
  await expect(readout(learner, 'Validation error')).toHaveText(error);
  await button(learner, 'Undo').click();
  await openLab(learner, 'Curve');
  await expect(lambdaField(learner)).toHaveValue('0');
  await close();
});

test('a set-up code from Other cures gives the same network, which trains the same', async ({
  page,
  launch,
}) => {
  await openLab(page, 'Other cures');
  await setPointCount(page, 20);
  await button(page, 'New sample').click();
  await choosePenalty(page, 'L1 (lasso)');
  await typeLambda(page, '0.002');
  await inMenu(page, 'Cures', async (menu) => {
    for (const cure of await menu.getByRole('checkbox').all()) await cure.check();
  });
  await inMenu(page, 'Network', async (menu) => {
    await menu.getByLabel('One hidden layer').check();
    for (const slider of await menu.getByRole('slider').all()) await slider.press('ArrowRight');
  });
  await openPanel(page, 'Compare');
  await pickInFileMenu(page, 'Set-up code…');
  const code = await readout(page, 'The code for this screen').innerText();
  await page.keyboard.press('Escape');

  const { page: learner, close } = await launch();
  await pickInFileMenu(learner, 'Set-up code…');
  await typeInto(learner.getByLabel('Type the code from the board'), code);
  for (const machine of [page, learner]) {
    await button(machine, 'Take one step').click();
    await expect(readout(machine, 'Step')).toHaveText('1');
  }
  const screenOf = (machine) => machine.getByRole('main').ariaSnapshot();
  await expect(async () => expect(await screenOf(learner)).toBe(await screenOf(page))).toPass({
    timeout: 30_000,
  });
  await expect.poll(async () => (await autosaved(learner))?.experiment.cures.layers).toBe(1);
  await expect(async () => expect(await autosaved(learner)).toEqual(await autosaved(page))).toPass({
    timeout: 30_000,
  });
  await close();
});

test.describe('presenter mode', () => {
  test.use({ viewport: { width: 1024, height: 768 } });

  test('goes full screen, and hides and reveals readouts', { tag: '@main' }, async ({ page }) => {
    await pickInFileMenu(page, 'Presenter mode');
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await button(page, 'Hide the readouts').click();
    await expect(readout(page, 'Validation error')).toBeHidden();
    await expect(page.getByRole('group', { name: 'Objective' })).toHaveText('');
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Reveal Validation error').press('Enter');
    await expect(readout(page, 'Validation error')).toHaveText(/\d/);
    await expect(readout(page, 'Diagnosis')).toBeHidden();
    await button(page, 'Leave presenter mode').click();
    await expect(readout(page, 'Diagnosis')).toBeVisible();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
  });

  test('hides the Table lab’s scores with their readouts', async ({ page }) => {
    await openLab(page, 'Table');
    await pickInFileMenu(page, 'Presenter mode');
    await button(page, 'Hide the readouts').click();
    await button(page, 'Reveal Training error').click();
    await expect(scoresIn(page, 'MSE')).toHaveText([/\d/, '?']);
  });

  test('keeps a message in front of the full screen', async ({ page }) => {
    await dropFile(page, 'broken.shrinkbox', '{');
    await expect(page.getByRole('alert')).toBeVisible();
    await pickInFileMenu(page, 'Presenter mode');
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await button(page, 'Dismiss').click();
    await expect(page.getByRole('alert')).toBeHidden();
  });

  test('fits every lab on a 1024×768 projector, in larger type', async ({ page }) => {
    const typeSize = () => page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
    const usual = await typeSize();
    // The window is already the projector's size.
    await page.evaluate(() => (document.documentElement.requestFullscreen = async () => {}));
    await page.keyboard.press('f');
    expect(await typeSize()).toBeGreaterThan(1.2 * usual);
    for (const tab of await page.getByRole('tablist', { name: 'Labs' }).getByRole('tab').all()) {
      await tab.click();
      await expect(readout(page, 'Training error').first()).toHaveText(/\d/);
      const overflow = await page
        .locator('main > [role=tabpanel]')
        .evaluate((lab) => [lab.scrollWidth - lab.clientWidth, lab.scrollHeight - lab.clientHeight]);
      expect(overflow, await tab.innerText()).toEqual([0, 0]);
    }
  });

  test('fits a lesson beside its lab, with its words in the larger type', async ({ page }) => {
    await page.evaluate(() => (document.documentElement.requestFullscreen = async () => {}));
    await page.keyboard.press('f');
    const typeOf = (text) => text.evaluate((element) => getComputedStyle(element).fontSize);
    const large = await typeOf(page.locator('body'));
    await toggleLessons(page);
    await openLesson(page, 'Bias and variance');
    expect(await typeOf(dock(page).locator('form'))).toBe(large);
    await giveAnswer(page, 'Mostly variance');
    await page.getByText('Their sum', { exact: true }).waitFor();
    await expect.poll(() => scrolling(page)).toEqual([]);
  });
});

test.describe('a chart', () => {
  test.use({ colorScheme: 'dark' });

  /** The corner's colour, and how many pixels have the colour of the token. */
  const inspect = (page, bytes, token) =>
    page.evaluate(
      async ([base64, token]) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        const colours = [...new Uint32Array(data.buffer)];
        context.fillStyle = getComputedStyle(document.body).getPropertyValue(token);
        context.fillRect(0, 0, 1, 1);
        const [wanted] = new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer);
        return { corner: [...data.slice(0, 4)], count: colours.filter((colour) => colour === wanted).length };
      },
      [bytes.toString('base64'), token],
    );

  test(
    'is saved as a PNG on its background, be it SVG, HTML or canvas',
    { tag: '@main' },
    async ({ page, running }) => {
      await openPanel(page, 'Choose λ');
      const cameras = page.getByRole('button', { name: /as a picture$/ });
      await expect(cameras).toHaveCount(3);
      for (const [index, token] of ['--fit', '--positive-fill', '--validation'].entries()) {
        await cameras.nth(index).click();
        const { name, bytes } = await saved(running, () => button(page, 'Save as PNG').click());
        const { corner, count } = await inspect(page, bytes, token);
        expect(name).toMatch(/\.png$/);
        expect(corner).toEqual([0x1a, 0x20, 0x2a, 255]);
        expect(count, name).toBeGreaterThan(1000);
        if (index === 0) expect(await axeViolations(page)).toEqual([]);
        await page.keyboard.press('Escape');
      }
    },
  );

  test('is copied', { tag: '@desktop' }, async ({ app, page }) => {
    await app.evaluate(({ clipboard }) => clipboard.clear());
    await page
      .getByRole('button', { name: /as a picture$/ })
      .first()
      .click();
    await button(page, 'Copy').click();
    await expect
      .poll(() => app.evaluate(({ clipboard }) => clipboard.readImage().getSize().width))
      .toBeGreaterThan(1000);
  });
});
