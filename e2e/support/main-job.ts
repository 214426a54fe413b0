import type { Page } from 'playwright';
import { expect } from 'playwright/test';
import { readout, typeLambda } from './actions.ts';

/** What the app is for: from the opening screen, a penalty lowers the validation error. */
export async function doMainJob(page: Page): Promise<void> {
  const validationError = async () =>
    parseFloat((await readout(page, 'Validation error').innerText()).replaceAll(',', ''));
  await expect.poll(validationError).toBeGreaterThan(0);
  const unpenalised = await validationError();
  await typeLambda(page, '0.0001');
  await expect.poll(validationError).toBeLessThan(unpenalised);
}

export async function visitEveryLab(page: Page): Promise<void> {
  const tabs = page.getByRole('tablist', { name: 'Labs' }).getByRole('tab');
  await expect(tabs.first()).toBeVisible();
  for (const tab of await tabs.all()) {
    await tab.click();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    // Once it has fitted and drawn, it has asked for whatever it would ask for.
    await expect(readout(page, 'Training error')).toHaveText(/\d/);
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  }
}
