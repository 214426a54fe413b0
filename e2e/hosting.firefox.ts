// The main points of hosting.spec.ts, in Firefox.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test as base } from 'playwright/test';
import { readSavedFile } from '#contract/saved/format.ts';
import { untilAutosaved, untilTableAutosaved } from './support/files.ts';
import { dropText, enter, expectText, lambdaIn, launchFirefox, press, visit } from './support/firefox.ts';
import { allows, hostFixture, PLACES, stallStart } from './support/school.ts';
import { FLATS, joined } from './support/table.ts';

const downloads = () => test.info().outputPath('downloads');

const test = base.extend({
  ...hostFixture,
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async newTab({}, use) {
    mkdirSync(downloads(), { recursive: true });
    const firefox = await launchFirefox(downloads());
    const errors = [];
    await use(async () => (await firefox.newPage()).on('pageerror', (error) => errors.push(error.message)));
    await firefox.close();
    expect(errors).toEqual([]);
  },
});

for (const [name, place] of Object.entries(PLACES)) {
  test(`the single file works from ${name}`, async ({ newTab, host }) => {
    const [page, url] = [await newTab(), await host(place)];
    let app = await visit(page, url);
    if (place.host?.endsWith('.test')) expect(await app.evaluate(() => isSecureContext)).toBe(false);
    const hasStorage = allows(place, 'allow-same-origin');
    if (!hasStorage) {
      await expectText(app, 'cannot autosave');
      await press(app, 'Dismiss');
    }
    await expectText(app, 'Overfitting');
    await enter(app, 'Lambda value', '0.25');
    await expectText(app, 'Underfitting');

    await app.locator('button[aria-label$="as a picture"]').click();
    await press(app, 'Copy');
    await expectText(app, 'The picture is copied');
    await press(app, 'Close');

    await dropText(app, 'flats.csv', joined(FLATS));
    await press(app, 'Use this table');
    await expectText(app, 'flats.csv: 30 rows');
    if (hasStorage) {
      await untilTableAutosaved(app);
      app = await visit(page, url);
      await expectText(app, 'flats.csv: 30 rows');
    }

    await press(app, 'File');
    await press(app, 'New learner…');
    await press(app, 'Save');
    await expectText(app, 'Check that it has arrived');
    const path = join(downloads(), 'My work.shrinkbox');
    if (allows(place, 'allow-downloads')) {
      const tableInFile = async () => {
        const { tables } = await readSavedFile(new Blob([readFileSync(path)]));
        return [...tables.values()][0].text();
      };
      await expect(async () => expect(await tableInFile()).toBe(joined(FLATS))).toPass({ timeout: 10_000 });
    }

    await app.evaluate(() => (window.isOldPage = true));
    await press(app, 'Clear');
    await app.waitForFunction(() => !window.isOldPage);
    await expect.poll(() => lambdaIn(app)).toBe('0');
    expect(existsSync(path)).toBe(allows(place, 'allow-downloads'));
  });
}

for (const name of ['file://', 'a plain http:// intranet']) {
  test(`from ${name}, the autosave outlasts a slow start and passes to the next tab`, async ({
    newTab,
    host,
  }) => {
    const [page, url] = [await newTab(), await host(PLACES[name])];
    await enter(await visit(page, url), 'Lambda value', '0.25');
    await untilAutosaved(page, 0.25);
    await page.evaluateOnNewDocument(stallStart);
    const first = await visit(page, url);
    await expect.poll(() => lambdaIn(first)).toBe('0.25');

    const second = await visit(await newTab(), url);
    await expectText(second, 'another tab');
    expect(await lambdaIn(second)).toBe('0');
    await page.close();
    await expect.poll(() => lambdaIn(second)).toBe('0.25');
    await enter(second, 'Lambda value', '3');
    await untilAutosaved(second, 3);
  });
}
