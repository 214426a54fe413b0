import { readSavedFile } from '#contract/saved/format.ts';
import { copyAndHash } from '#contract/saved/attachment.ts';
import { button, inMenu, lambdaField, typeInto, typeLambda } from './support/actions.ts';
import { expect, test as base } from './support/app.ts';
import { pickInFileMenu, saved, untilAutosaved, untilTableAutosaved } from './support/files.ts';
import { giveAnswer, openLesson, toggleLessons } from './support/lessons.ts';
import { doMainJob } from './support/main-job.ts';
import { allows, hostFixture, PLACES, stallStart } from './support/school.ts';
import { expectFlats, FLATS, importTable, joined } from './support/table.ts';

const test = base.extend(hostFixture);

/** Gives the frame that Shrinkbox is in. */
async function visit(page, url) {
  await page.goto(url);
  const frame = page.mainFrame().childFrames()[0] ?? page.mainFrame();
  await frame.waitForSelector('main');
  return frame;
}

async function newTab(page) {
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.evaluate(() => void open('about:blank', '_blank', 'noopener')),
  ]);
  await tab.setViewportSize(page.viewportSize());
  return tab;
}

/** The usual place, and the one that allows the least. */
const QUICK_PLACES = ['file://', 'a bare sandbox'];

for (const [name, place] of Object.entries(PLACES)) {
  const tag = ['@html', ...(QUICK_PLACES.includes(name) ? [] : ['@long'])];
  test(`the single file works from ${name}`, { tag }, async ({ page, running, host }) => {
    const url = await host(place);
    let app = await visit(page, url);
    if (place.host?.endsWith('.test')) expect(await app.evaluate(() => isSecureContext)).toBe(false);
    const hasStorage = allows(place, 'allow-same-origin');
    if (!hasStorage) {
      await expect(app.getByRole('alert')).toContainText('cannot autosave');
      await button(app, 'Dismiss').click();
    }
    await doMainJob(app);

    await test.step('a picture is copied', async () => {
      await app
        .getByRole('button', { name: /as a picture$/ })
        .first()
        .click();
      await button(app, 'Copy').click();
      await app.getByText('The picture is copied').waitFor();
      const pasted = await app.evaluateHandle(() => {
        const pasted = [];
        addEventListener('paste', ({ clipboardData: data }) =>
          pasted.push(data.files[0]?.type ?? data.getData('text/html')),
        );
        return pasted;
      });
      await page.keyboard.press('ControlOrMeta+v');
      await expect.poll(() => pasted.evaluate((all) => all.join().slice(0, 300))).toContain('image/png');
      await button(app, 'Close').click();
    });

    await test.step('a set-up code is read', async () => {
      await pickInFileMenu(app, 'Set-up code…');
      const code = await app.getByRole('status', { name: 'The code for this screen' }).innerText();
      await typeInto(app.getByLabel('Type the code from the board'), code);
      await app.getByText('lab is set up').waitFor();
    });

    await test.step('a table opens, and comes back', async () => {
      await importTable(app, 'flats.csv', joined(FLATS));
      await expectFlats(app, 'flats.csv');
      if (!hasStorage) return;
      await untilTableAutosaved(app);
      app = await visit(page, url);
      await expectFlats(app, 'flats.csv');
    });

    await test.step('saving claims no more than is known', async () => {
      await pickInFileMenu(app, 'New learner…');
      const save = () => button(app, 'Save').click();
      if (allows(place, 'allow-downloads')) {
        const { tables } = await readSavedFile(new Blob([(await saved(running, save)).bytes]));
        expect([...tables.keys()]).toEqual([(await copyAndHash(new Blob([joined(FLATS)]))).hash]);
      } else await save();
      await expect(app.getByRole('dialog')).toContainText('Check that it has arrived');
      await expect(app.getByText(/\bsaved (“|in)/i)).toHaveCount(0);
    });

    await test.step('a new learner starts afresh', async () => {
      await Promise.all([page.waitForEvent('framenavigated'), button(app, 'Clear').click()]);
      await expect(lambdaField(app)).toHaveValue('0');
      if (hasStorage) expect(await app.evaluate(() => window.host.store.keys())).toEqual([]);
    });

    // The browser itself reports what it has blocked.
    expect(running.takeErrors().filter((error) => !/sandbox|permissions policy/i.test(error))).toEqual([]);
  });
}

test(
  'a lesson can be answered in a sandbox, and printing says that it is blocked',
  { tag: '@html' },
  async ({ page, running, host }) => {
    const app = await visit(page, await host(PLACES['a sandbox with storage']));
    await expect(app.evaluate(() => window.host.print())).rejects.toThrow('does not allow it');
    await toggleLessons(app);
    await openLesson(app, 'Ridge regression');
    await giveAnswer(app, 'It will fall');
    await expect(lambdaField(app)).toBeVisible();
    expect(running.takeErrors().filter((error) => !error.includes('print()'))).toEqual([]);
  },
);

test.describe('the autosave of the single file', { tag: '@html' }, () => {
  let url;
  test.beforeEach(async ({ page, host }) => {
    url = await host(PLACES['a plain http:// intranet']);
    await visit(page, url);
    await typeLambda(page, '0.25');
    await untilAutosaved(page, 0.25);
  });

  test('comes back however slow the start', { tag: '@long' }, async ({ page }) => {
    await page.addInitScript(stallStart);
    await page.reload();
    await expect(lambdaField(page)).toHaveValue('0.25');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await typeLambda(page, '3');
    await untilAutosaved(page, 3);
  });

  test('passes from tab to tab as each closes', { tag: '@long' }, async ({ page }) => {
    const tabs = [page, await newTab(page), await newTab(page)];
    for (const tab of tabs.slice(1)) {
      await visit(tab, url);
      await expect(tab.getByRole('alert')).toContainText('another tab');
    }
    await page.close();
    const isOwner = async (tab) => (await lambdaField(tab).inputValue()) === '0.25';
    const owners = () => Promise.all(tabs.slice(1).map(isOwner));
    await expect.poll(async () => (await owners()).sort()).toEqual([false, true]);
    const [owner, last] = (await isOwner(tabs[1])) ? [tabs[1], tabs[2]] : [tabs[2], tabs[1]];
    await expect(owner.getByRole('alert')).toHaveCount(0);
    await owner.bringToFront();
    await typeLambda(owner, '3');
    await untilAutosaved(owner, 3);
    await owner.close();
    await expect(lambdaField(last)).toHaveValue('3');
  });

  for (const [answer, onScreen, stored] of [
    ['This tab’s work', '3', 3],
    ['The autosaved work', '0.25', 0.25],
    ['Cancel', '3', 0.25],
  ]) {
    const tag = answer === 'Cancel' ? [] : '@long';
    test(`is not given a second tab’s work without a question: ${answer}`, { tag }, async ({ page }) => {
      const second = await newTab(page);
      await visit(second, url);
      await typeLambda(second, '3');
      await expect(lambdaField(second)).toHaveValue('3');
      await untilAutosaved(page, 0.25);
      await page.close();
      await button(second, answer).click();
      await inMenu(second, 'File', (menu) =>
        expect(menu).toContainText(answer === 'Cancel' ? 'cannot autosave' : 'Autosave is on'),
      );
      await expect(lambdaField(second)).toHaveValue(onScreen);
      await untilAutosaved(second, stored);
    });
  }
});
