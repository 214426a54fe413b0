import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import { button, lambdaField, openPanel } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { dropFile } from './support/files.ts';
import { layoutFaults } from './support/layout-faults.ts';
import { LayoutCheck } from './support/layout.ts';
import { playStep } from './support/lesson-play.ts';
import { dock, openLesson } from './support/lessons.ts';
import { DOUBTFUL } from './support/table.ts';
import { TOURS } from './support/tour.ts';

test.use({ viewport: { width: 1024, height: 768 } });
test.describe.configure({ timeout: 300_000 });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name} fits every screen`, { tag: '@long' }, async ({ page }) => {
    const check = new LayoutCheck(page);
    await tour(page, (screen) => check.look(`${name} › ${screen}`));
    expect(check.faults).toEqual([]);
  });
}

for (const [language, locale] of Object.entries({ French: 'fr-FR', Chinese: 'zh-CN' })) {
  test.describe(`in ${language}`, { tag: '@long' }, () => {
    test.use({ locale });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(`${name} fits a phone and a projector`, async ({ page }) => {
        await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${locale.slice(0, 2)}`));
        const check = new LayoutCheck(page);
        await tour(page, (screen) => check.look(`${name} › ${screen}`, ['phone', 'projector']));
        expect(check.faults).toEqual([]);
      });
    }
  });
}

for (const name of [
  'the Curve lab',
  'the Boundary lab',
  'the Geometry lab',
  'the Table lab',
  'the Other cures lab',
  'lesson 5',
]) {
  test(`${name} fits a projector in presenter mode`, { tag: '@long' }, async ({ page }) => {
    const check = new LayoutCheck(page);
    await check.resize('projector');
    await page.keyboard.press('f');
    await expect(button(page, 'Leave presenter mode')).toBeVisible();
    await TOURS[name](page, (screen) => check.look(`presenting ${name} › ${screen}`, ['projector']));
    expect(check.faults).toEqual([]);
  });
}

test('a lesson’s explanations and its closing page fit every screen', { tag: '@long' }, async ({ page }) => {
  const [{ title, steps }] = LESSONS;
  const check = new LayoutCheck(page);
  await page.keyboard.press('l');
  await openLesson(page, title);
  for (const step of steps)
    await playStep(page, step, async (at) => void (at === 'done' && (await check.look(step.title))));
  await dock(page).getByRole('code').waitFor();
  await check.look('the closing page');
  expect(check.faults).toEqual([]);
});

test('the dialogs for codes, languages, learners and tables fit every screen', async ({ page }) => {
  const check = new LayoutCheck(page);
  for (const item of ['Set-up code…', 'Language…', 'New learner…']) {
    await button(page, 'File').click();
    await button(page, item).click();
    await page.getByRole('dialog').waitFor();
    await check.look(item);
    await page.keyboard.press('Escape');
  }
  await dropFile(page, 'flats.csv', DOUBTFUL);
  await page.getByRole('dialog').getByRole('cell').first().waitFor();
  await check.look('importing a table');
  expect(check.faults).toEqual([]);
});

test('the check finds each kind of fault', async ({ page }) => {
  await openPanel(page, 'Paths');
  const plot = page.getByRole('tabpanel', { name: 'Paths' }).locator('[data-plot]');
  const label = page.getByText('or point at its bar');
  const find = () => page.evaluate(layoutFaults, { plot: 160, target: 24 });
  await plot.waitFor();

  for (const [element, style, fault] of [
    [label, 'width: 2rem; overflow: hidden; white-space: nowrap', '“or point at its bar” is clipped'],
    [label, 'margin-left: -3rem', '“or point at its bar” overlaps “Follow”'],
    [label, 'margin-left: -13rem', '“Follow” overlaps “or point at its bar”'],
    [label, 'height: 50rem', '“Paths” scrolls'],
    [button(page, 'Undo'), 'position: fixed; left: -1rem', '“Undo” is off the screen'],
    [button(page, 'Undo'), 'min-height: 1rem; height: 1rem', '“Undo” is too small to touch'],
    [lambdaField(page), 'width: 1rem', 'the value of “Lambda value” is clipped'],
    [page.getByLabel('Follow'), 'width: 3rem', 'the value of “Follow” is clipped'],
    [plot, 'height: 159px', 'the plot of “Weights against λ” is 159 px tall'],
  ]) {
    expect((await find()).join()).not.toContain(fault);
    const before = await element.evaluate(({ style }) => style.cssText);
    await element.evaluate(({ style }, added) => (style.cssText += added), style);
    expect((await find()).join()).toContain(fault);
    await element.evaluate(({ style }, text) => (style.cssText = text), before);
  }
});
