import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type axe from 'axe-core';
import type { Page } from 'playwright';
import { expect } from 'playwright/test';

const SOURCE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
/** The rules that look at colours, which are all that a theme changes. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** One line for each element that breaks an accessibility rule. */
export async function axeViolations(page: Page, runOnly?: string[]): Promise<string[]> {
  // Compiling axe takes longer than running it, so a page gets it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${readFileSync(SOURCE, 'utf8')};0`);
  return page.evaluate(async (runOnly) => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
      ...(runOnly && { runOnly }),
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, runOnly);
}

/** For a page in the light theme, where it is left. */
export async function axeViolationsInBothThemes(page: Page): Promise<string[]> {
  async function switchTo(colorScheme: 'light' | 'dark'): Promise<void> {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
  }
  const inLight = await axeViolations(page);
  await switchTo('dark');
  const inDark = await axeViolations(page, COLOUR_RULES);
  await switchTo('light');
  return [...inLight, ...inDark.map((line) => `in the dark theme, ${line}`)];
}
