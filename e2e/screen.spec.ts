import { choosePenalty, inMenu, openPanel, readout } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { scrolling } from './support/scrolling.ts';

for (const colorScheme of ['light', 'dark']) {
  test.describe(`on a 1024×768 screen, ${colorScheme}`, () => {
    test.use({ colorScheme, viewport: { width: 1024, height: 690 } });

    test('every view of the Curve lab fits, and passes axe', async ({ page }) => {
      test.slow();
      const check = async () =>
        expect([...(await scrolling(page)), ...(await axeViolations(page))]).toEqual([]);
      await expect(readout(page, 'Diagnosis')).toHaveText('Overfitting');
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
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
}
