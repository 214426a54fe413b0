import type { Page } from 'playwright';
import { expect } from 'playwright/test';

/** What the app is for: from the opening screen, a penalty lowers the validation error. */
export async function doMainJob(page: Page): Promise<void> {
  const readout = page.getByRole('status', { name: 'Validation error', exact: true });
  const validationError = async () => parseFloat((await readout.innerText()).replaceAll(',', ''));
  await expect.poll(validationError).toBeGreaterThan(0);
  const unpenalised = await validationError();
  const lambda = page.getByRole('textbox', { name: 'Lambda value' });
  await lambda.fill('0.0001');
  await lambda.press('Enter');
  await expect.poll(validationError).toBeLessThan(unpenalised);
}

export async function visitEveryLab(page: Page): Promise<void> {
  const tabs = page.getByRole('tablist', { name: 'Labs' }).getByRole('tab');
  await expect(tabs.first()).toBeVisible();
  for (const tab of await tabs.all()) {
    await tab.click();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    // Long enough for a lab to fit and draw, and so to ask for whatever it would ask for.
    await page.waitForTimeout(500);
  }
}
