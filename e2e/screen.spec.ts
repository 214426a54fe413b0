import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import {
  button,
  centreOf,
  choosePenalty,
  dragBy,
  fingersOn,
  inMenu,
  lambdaField,
  openLab,
  openPanel,
  readout,
  typeLambda,
} from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolations, axeViolationsInBothThemes } from './support/axe.ts';
import { dropFile } from './support/files.ts';
import { LayoutCheck } from './support/layout.ts';
import { dock, inDock } from './support/lessons.ts';
import { scrolling } from './support/scrolling.ts';
import { inScenarioMenu } from './support/table.ts';

test.describe('on a 1024×768 screen, in both themes', () => {
  test.use({ viewport: { width: 1024, height: 690 } });

  test('every view of the Curve lab fits, and passes axe', async ({ page }) => {
    const check = async () =>
      expect([...(await scrolling(page)), ...(await axeViolationsInBothThemes(page))]).toEqual([]);
    await expect(readout(page, 'Diagnosis')).toHaveText('Overfitting');
    await inMenu(page, 'Data', check);
    await choosePenalty(page, 'Elastic net');
    await openPanel(page, 'Choose λ');
    for (const method of ['cross-validation', 'contest']) {
      await page.getByLabel('Method', { exact: true }).selectOption(method);
      await expect(readout(page, 'Best λ')).not.toHaveText('–');
      await check();
    }
    await openPanel(page, 'Paths');
    await inMenu(page, 'Show', check);
    await openPanel(page, 'Bias–variance');
    await expect(page.getByText('Their sum', { exact: true })).toBeVisible();
    await check();
    await page.getByRole('button', { name: 'Help and shortcuts' }).click();
    await check();
  });
});

test.describe('a chart’s camera', () => {
  test.use({ viewport: { width: 1024, height: 690 } });

  async function expectClear(page, title) {
    const camera = button(page, `${title}: save or copy as a picture`);
    const covered = await camera.evaluate((icon) => {
      const box = icon.getBoundingClientRect();
      const picture = icon.closest('figure').querySelector('.picture').getBoundingClientRect();
      return Math.max(0, box.bottom - picture.top);
    });
    expect(covered, title).toBe(0);
  }

  test('stays off lists, tables and things to drag', { tag: '@long' }, async ({ page }) => {
    test.slow();
    await openPanel(page, 'Choose λ');
    await page.getByLabel('Method', { exact: true }).selectOption('contest');
    await expectClear(page, 'Grid search');
    await openLab(page, 'Geometry');
    await button(page, 'Weights').click();
    await expectClear(page, 'The two weights');
    await expectClear(page, 'Contours and the budget');
    await inScenarioMenu(page, 'Height');
    await openPanel(page, 'Stability');
    await expectClear(page, 'Weights');
    await expectClear(page, 'Stability');
    await openLab(page, 'Other cures');
    await openPanel(page, 'Compare');
    await button(page, 'Compare the cures').click();
    await expectClear(page, 'The cures compared');
  });
});

test.describe('the large place', () => {
  test.use({ viewport: { width: 1024, height: 768 } });
  const large = (page) => page.locator('.place.large').getByRole('figure');

  test('takes any chart by a click or a key, keeps it live, and gives it back', async ({ page }) => {
    await openPanel(page, 'Paths');
    await button(page, 'Weights against λ: enlarge').click();
    await expect(large(page)).toHaveAccessibleName('Weights against λ');
    await expect(large(page).getByText('x¹¹', { exact: true })).toBeVisible();
    await expect(button(page, 'Weights against λ: put back')).toBeFocused();
    const curve = await page.getByTestId('curve').getAttribute('d');
    await dragBy(page.getByRole('slider', { name: 'λ on the chart' }), 100, 0);
    await expect(page.getByTestId('curve')).not.toHaveAttribute('d', curve);

    await page.keyboard.press('e');
    await expect(large(page)).toHaveAccessibleName('The curve and its points');
    await page.getByRole('figure', { name: /^The \d+ weights/ }).hover();
    await page.keyboard.press('e');
    await expect(large(page)).toHaveAccessibleName(/^The \d+ weights/);
  });

  test('goes back to the curve when its panel closes', async ({ page }) => {
    await openPanel(page, 'Paths');
    await page.keyboard.press('e');
    await expect(large(page)).toHaveAccessibleName('Weights against λ');
    await button(page, 'Close the panel').click();
    await openPanel(page, 'Paths');
    await expect(large(page)).toHaveAccessibleName('The curve and its points');
  });

  test('a problem covers nothing, for as long as it stays', async ({ page }) => {
    await dropFile(page, 'broken.shrinkbox', 'nonsense');
    const message = await page.getByRole('alert').boundingBox();
    const results = page.getByRole('region', { name: 'Results and penalty' });
    await expect
      .poll(() => results.boundingBox().then(({ y, height }) => y + height))
      .toBeLessThan(message.y);
  });
});

test.describe('on a phone', () => {
  async function tapper(page) {
    await new LayoutCheck(page).resize('phone');
    const fingers = await fingersOn(page);
    async function tap(control) {
      await control.scrollIntoViewIfNeeded();
      await fingers.tap(await centreOf(control));
      // Or the next tap would be the rest of a double one.
      await page.waitForTimeout(550);
    }
    return { fingers, tap };
  }

  test(
    'a lesson’s step is done by touch, with all that it needs in view',
    { tag: '@html @chromium' },
    async ({ page }) => {
      const { fingers, tap } = await tapper(page);
      const { title, steps } = LESSONS[1];
      await tap(button(page, 'Lessons'));
      await tap(dock(page).getByRole('button', { name: `2. ${title}` }));
      await tap(
        dock(page)
          .getByRole('radio')
          .nth(steps[0].question.options.findIndex(({ right }) => right)),
      );
      await tap(dock(page).locator('form button.primary'));

      const slider = page.getByRole('slider', { name: 'Regularisation strength' });
      for (const needed of [inDock(page, 'Check'), slider, ...(await page.getByRole('figure').all())])
        await expect(needed).toBeInViewport({ ratio: 0.99 });
      await expect(page.getByRole('figure')).toHaveCount(2);
      const { x, y, width, height } = await slider.boundingBox();
      await fingers.down({ x: x + 10, y: y + height / 2 });
      for (const share of [0.2, 0.4, 0.55]) await fingers.move({ x: x + share * width, y: y + height / 2 });
      await fingers.up();
      await expect(lambdaField(page)).not.toHaveValue('0');
      await tap(inDock(page, 'Check'));
      await expect(inDock(page, 'Next')).toBeVisible();
    },
  );

  test('a folded chart is one tap away, and is up to date', { tag: '@html @chromium' }, async ({ page }) => {
    const { tap } = await tapper(page);
    const curve = await page.getByTestId('curve').getAttribute('d');
    await tap(page.getByRole('tab', { name: 'Choose λ' }));
    await expect(page.getByRole('figure')).toHaveAccessibleName('Error against λ');
    await typeLambda(page, '0.01');
    await tap(button(page, 'Curve'));
    await expect(page.getByRole('figure', { name: 'The curve and its points' })).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId('curve')).not.toHaveAttribute('d', curve);
    expect(await axeViolations(page)).toEqual([]);
  });
});
