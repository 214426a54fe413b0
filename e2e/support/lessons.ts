// Working through a lesson, in the words of the screen.
import type { Locator, Page } from 'playwright';
import { t } from '#contract/text.ts';
import { shown } from './language.ts';

export const dock = (page: Page): Locator => page.getByRole('complementary', { name: t('dock.name') });

export const inDock = (page: Page, name: string | RegExp): Locator =>
  dock(page).getByRole('button', { name: typeof name === 'string' ? shown(name) : name, exact: true });

export const toggleLessons = (page: Page): Promise<void> =>
  page.getByRole('button', { name: 'Lessons', exact: true }).click();

export const openLesson = (page: Page, title: string): Promise<void> =>
  dock(page).getByRole('list').getByRole('button', { name: title }).first().click();

/** Picks the option with this text, or types it. */
export async function giveAnswer(page: Page, text: string): Promise<void> {
  const field = dock(page).getByRole('textbox', { name: 'Your answer' });
  const option = dock(page).getByRole('radio', { name: text, exact: true });
  await field.or(option).waitFor();
  await ((await field.isVisible()) ? field.fill(text) : option.check());
  await inDock(page, /^(Answer|Confirm my prediction)$/).click();
}

export async function asTeacher(page: Page, item: string): Promise<void> {
  await inDock(page, 'For teachers').click();
  await inDock(page, item).click();
}
