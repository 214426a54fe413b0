import type { ConsoleMessage, Page } from 'playwright';

/** A list that fills with the page's console errors and uncaught exceptions, starting with those so far. */
export async function watchErrors(page: Page): Promise<string[]> {
  const errors: string[] = [];
  const onConsole = (message: ConsoleMessage) => message.type() === 'error' && errors.push(message.text());
  // An error that has crossed from the preload has an empty stack.
  const onError = (error: Error) => errors.push(error.stack || error.message);
  page.on('console', onConsole).on('pageerror', onError);
  (await page.consoleMessages()).forEach(onConsole);
  (await page.pageErrors()).forEach(onError);
  return errors;
}
