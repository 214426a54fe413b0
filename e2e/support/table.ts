// What a learner does in the Table lab.
import type { Locator, Page } from 'playwright';
import { openLab } from './actions.ts';
import { dropFile } from './files.ts';

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export async function inScenarioMenu(page: Page, item: string): Promise<void> {
  await openLab(page, 'Table');
  await button(page, 'Scenario').click();
  await button(page, item).click();
}

export const chooseView = (page: Page, name: string): Promise<void> =>
  page.getByRole('radiogroup', { name: 'View' }).getByRole('radio', { name }).check();

export const useTable = (page: Page): Promise<void> => button(page, 'Use this table').click();

export async function importTable(page: Page, name: string, contents: string | Uint8Array): Promise<void> {
  await dropFile(page, name, contents);
  await useTable(page);
}

/** The figure beside a feature's bar. */
export const weightOf = (page: Page, feature: string): Locator =>
  page
    .getByRole('table', { name: 'Weight of each feature' })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: feature, exact: true }) })
    .getByRole('cell')
    .last();

/** Training and validation, then the same for a pinned setting. */
export const scoresIn = (page: Page, line: string): Locator =>
  page.getByRole('table', { name: 'Scores' }).getByRole('row', { name: line }).getByRole('cell');
