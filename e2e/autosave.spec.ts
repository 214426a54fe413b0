import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MEGABYTE } from '#contract/files.ts';
import { copyAndHash } from '#contract/saved/attachment.ts';
import { readSavedFile } from '#contract/saved/format.ts';
import { OPENING_WORK } from '#contract/saved/work.ts';
import { button, centreOf, inMenu, lambdaField, point, readout, typeLambda } from './support/actions.ts';
import { expect, launchApp, test } from './support/app.ts';
import {
  autosaved,
  dropFile,
  fileWithTable,
  openFile,
  saveAs,
  untilAutosaved,
  untilTableAutosaved,
} from './support/files.ts';
import { evaluateInWindow, killRenderer } from './support/launch.ts';
import { stallNextWrite } from './support/slow-disk.ts';
import { FLATS, importTable, joined } from './support/table.ts';

test('the last state comes back, and the opening one is never shown', { tag: '@main' }, async ({ page }) => {
  await typeLambda(page, '0.25');
  await untilAutosaved(page, 0.25);
  await page.addInitScript(() => {
    window.shown = new Set();
    const note = () => window.shown.add(document.querySelector('[aria-label="Lambda value"]')?.value);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect(lambdaField(page)).toHaveValue('0.25');
  expect(await page.evaluate(() => [...window.shown].filter(Boolean))).toEqual(['0.25']);
});

test('a damaged autosave is set aside, not overwritten', { tag: '@main' }, async ({ page }) => {
  const damaged = '{"app":"Shrinkbox","for';
  await page.evaluate((text) => window.host.store.write('work.shrinkbox', new Blob([text])), damaged);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('set aside');
  await typeLambda(page, '0.25');
  await untilAutosaved(page, 0.25);
  const setAside = await page.evaluate(async () => {
    const key = (await window.host.store.keys()).find((key) => key.startsWith('set-aside'));
    return (await window.host.store.read(key)).text();
  });
  expect(setAside).toBe(damaged);
});

async function openFileWithTable(page) {
  const path = test.info().outputPath('table.shrinkbox');
  writeFileSync(path, await fileWithTable(5e6));
  await openFile(page, path);
  await expect(page).toHaveTitle(/^table/);
  await typeLambda(page, '0.25');
  await untilAutosaved(page, 0.25);
}

async function storedTable(page) {
  await untilTableAutosaved(page);
  return page.evaluate(async () => (await window.host.store.keys()).find((key) => key.startsWith('table-')));
}

test(
  'a table comes back too, and if it is damaged the rest still does',
  { tag: ['@main', '@long'] },
  async ({ page, running }) => {
    await openFileWithTable(page);
    const key = await storedTable(page);
    await page.reload();
    const { tables } = await readSavedFile(new Blob([(await saveAs(running)).bytes]));
    expect([...tables.keys()].map((hash) => `table-${hash}`)).toEqual([key]);

    await page.evaluate((key) => window.host.store.write(key, new Blob(['x,y'])), key);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('back, but not its table');
    await expect(lambdaField(page)).toHaveValue('0.25');
    await untilAutosaved(page, 0.25);
  },
);

test('a table is written once', { tag: ['@desktop', '@long'] }, async ({ app, page }) => {
  await openFileWithTable(page);
  const path = join(
    await app.evaluate(({ app }) => app.getPath('userData')),
    'autosave',
    await storedTable(page),
  );
  const { mtimeMs } = statSync(path);
  await page.reload();
  await typeLambda(page, '3');
  await untilAutosaved(page, 3);
  expect(statSync(path).mtimeMs).toBe(mtimeMs);
});

test(
  'a table that does not fit is named, and the rest is autosaved',
  { tag: ['@desktop', '@long'] },
  async ({ app, page }) => {
    const disk = await stallNextWrite(app, MEGABYTE);
    await openFileWithTable(page);
    await disk.untilStalled();
    await disk.fillUp();
    await expect(page.getByRole('alert')).toContainText('cannot autosave the table “own.csv”');
    await typeLambda(page, '3');
    await untilAutosaved(page, 3);
    await inMenu(page, 'File', (menu) => expect(menu).toContainText('The disk is full'));
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('back, but not its table “own.csv”');
    await expect(lambdaField(page)).toHaveValue('3');
  },
);

test(
  'a table is released once neither the work nor undo refers to it',
  { tag: '@both' },
  async ({ page }) => {
    const text = joined(FLATS);
    const { hash } = await copyAndHash(new Blob([text]));
    const isHeldByWorker = () =>
      page.evaluate(
        (hash) =>
          new Promise((resolve) => {
            window.host.onWorkerMessage(({ id, kind }) => id === -1 && resolve(kind !== 'missing'));
            const request = { seed: 1, hash, answers: {} };
            window.host.sendToWorker({ kind: 'call', id: -1, name: 'tablePreview', request });
          }),
        hash,
      );
    await dropFile(page, 'flats.csv', text);
    await button(page, 'Use this table').waitFor();
    await button(page, 'Cancel').click();
    await expect.poll(isHeldByWorker).toBe(false);

    await importTable(page, 'flats.csv', text);
    await button(page, 'Undo').click();
    expect(await isHeldByWorker()).toBe(true);
    await typeLambda(page, '0.25');
    await expect.poll(isHeldByWorker).toBe(false);
  },
);

test.describe('the desktop app comes back with the work', { tag: ['@desktop', '@long'] }, () => {
  test('after its renderer is killed during a drag', async ({ app, page }) => {
    await typeLambda(page, '0.25');
    await expect(readout(page, 'Diagnosis')).toHaveText('Underfitting');
    const before = await readout(page, 'Training error').innerText();
    const { x, y } = await centreOf(point(page, 'Training', 3));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + 80);
    await expect.poll(async () => (await autosaved(page))?.experiment.curve.edited).toBeTruthy();
    await expect(readout(page, 'Training error')).not.toHaveText(before);
    const error = await readout(page, 'Training error').innerText();
    await killRenderer(app);
    await expect.poll(() => evaluateInWindow(app, 'document.querySelector("output")?.value')).toBe(error);
  });

  test('after it is killed halfway through a save, which leaves the older file whole', async () => {
    const profile = test.info().outputPath('profile');
    const first = await launchApp({ profile });
    await typeLambda(first.page, '0.5');
    const file = await saveAs(first);
    await typeLambda(first.page, '0.25');
    await untilAutosaved(first.page, 0.25);
    await first.app.evaluate((_electron, folder) => {
      const fs = process.getBuiltinModule('fs');
      fs.WriteStream.prototype._write = function (bytes) {
        fs.writeSync(this.fd, bytes.subarray(0, bytes.length / 2));
        if (this.path === undefined || this.path.startsWith(folder)) process.kill(process.pid, 'SIGKILL');
      };
    }, dirname(file.path));
    await Promise.all([
      once(first.app.process(), 'exit'),
      first.page.keyboard.press('ControlOrMeta+s').catch(() => undefined),
    ]);
    expect(readdirSync(dirname(file.path)), 'the file and the half-written one').toHaveLength(2);
    expect(readFileSync(file.path)).toEqual(file.bytes);
    await first.close();

    const { page, close } = await launchApp({ profile });
    await expect(lambdaField(page)).toHaveValue('0.25');
    await openFile(page, file.path);
    await page.getByRole('button', { name: 'Open without saving' }).click();
    await expect(lambdaField(page)).toHaveValue('0.5');
    await close();
  });

  test('after its renderer is killed halfway through a save, which is dropped', async ({ app, page }) => {
    const folder = test.info().outputPath('work');
    const path = join(folder, 'large.shrinkbox');
    const bytes = Buffer.from(await fileWithTable(24 * MEGABYTE));
    mkdirSync(folder);
    writeFileSync(path, bytes);
    await openFile(page, path);
    await page.getByText('Opened “large.shrinkbox”').waitFor();
    await typeLambda(page, '0.25');
    await untilAutosaved(page, 0.25);
    const slowDisk = await stallNextWrite(app);
    await page.keyboard.press('ControlOrMeta+s');
    await slowDisk.untilStalled();
    await killRenderer(app);
    await slowDisk.resume();
    await expect.poll(() => readdirSync(folder)).toEqual(['large.shrinkbox']);
    expect(readFileSync(path).equals(bytes)).toBe(true);
    await expect
      .poll(() => evaluateInWindow(app, `document.querySelector('[aria-label="Lambda value"]')?.value`))
      .toBe('0.25');
  });

  test('after it is closed while it is busy', async () => {
    const profile = test.info().outputPath('profile');
    const first = await launchApp({ profile });
    await typeLambda(first.page, '0.5');
    await untilAutosaved(first.page, 0.5);
    const exit = once(first.app.process(), 'exit');
    await first.app.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows();
      window.webContents.once('console-message', () => window.close());
      // The last thing that the busy page does is the change that must not be lost.
      void window.webContents.executeJavaScript(`
        console.log('Busy from now on');
        for (const end = Date.now() + 3000; Date.now() < end; );
        [...document.querySelectorAll('button')].find((one) => one.innerText.includes('New sample')).click();`);
    });
    await exit;
    await first.close();
    const { page, close } = await launchApp({ profile });
    expect((await autosaved(page)).experiment.seed).not.toBe(OPENING_WORK.experiment.seed);
    await close();
  });

  test('after it is closed straight after a change', async () => {
    const profile = test.info().outputPath('profile');
    const first = await launchApp({ profile });
    await typeLambda(first.page, '0.5');
    await typeLambda(first.page, '0.25');
    await first.close();
    const { page, close, takeErrors } = await launchApp({ profile });
    await expect(lambdaField(page)).toHaveValue('0.25');
    await close();
    expect([...first.takeErrors(), ...takeErrors()]).toEqual([]);
  });
});

test('where it cannot autosave it says so, and asks before closing', { tag: '@desktop' }, async () => {
  const profile = test.info().outputPath('profile');
  mkdirSync(profile, { recursive: true });
  writeFileSync(join(profile, 'autosave'), 'a file where the folder should be');
  const { app, page, close } = await launchApp({ profile });
  await expect(page.getByRole('alert')).toContainText('cannot autosave');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await typeLambda(page, '0.25');
  await inMenu(page, 'File', (menu) => expect(menu).toContainText('cannot autosave'));
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  const leave = page.getByRole('button', { name: 'Close without saving' });
  await expect(leave).toBeVisible();
  // The window may be gone before the click is acknowledged.
  await Promise.all([once(app.process(), 'exit'), leave.click().catch(() => undefined)]);
  await close();
});
