// If the app could not be handed on, every other test would still pass, but take twice as long.
import { lambdaField, typeLambda } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { untilAutosaved } from './support/files.ts';
import { CHROMIUM } from './support/launch-html.ts';

test(
  'the harness hands the app on with nothing stored',
  { tag: '@main' },
  async ({ page, running, edition }) => {
    test.skip(edition === 'html' && !CHROMIUM, 'The Electron that stands in is not reused.');
    await typeLambda(page, '0.25');
    await untilAutosaved(page, 0.25);
    await page.evaluate(async () => {
      localStorage.setItem('theme', 'dark');
      await window.host.store.write('draft-1', new Blob(['title: Mine']));
    });

    expect(await running.reuse.empty()).toBe(true);
    await running.reuse.open({});
    await expect(lambdaField(page)).toHaveValue('0');
    expect(
      await page.evaluate(async () => [await window.host.store.keys(), localStorage.getItem('theme')]),
    ).toEqual([[], null]);

    await page.addInitScript(() => {});
    expect(await running.reuse.empty(), 'after a lasting change').toBe(false);
  },
);
