import { spawnSync } from 'node:child_process';
import { ROOT } from '../scripts/launcher/programs.ts';
import { expect, killWorker, pickMenuCommand, test } from './support/app.ts';
import { evaluateInWindow, killRenderer } from './support/launch.ts';
import { doMainJob } from './support/main-job.ts';

const record = (page, subscribe) =>
  page.evaluateHandle((subscribe) => {
    const heard = [];
    window.host[subscribe]((message) => heard.push(message));
    return heard;
  }, subscribe);

const workerIds = (app) => app.evaluate(() => [...globalThis.liveWorkers].map((worker) => worker.threadId));

test.describe('the desktop shell', { tag: '@desktop' }, () => {
  test('replaces a dead worker and tells the page', async ({ app, page }) => {
    const heard = await record(page, 'onWorkerMessage');
    await killWorker(app);
    await expect.poll(() => heard.jsonValue()).toContainEqual({ kind: 'restarted' });
    await doMainJob(page);
  });

  test('ends the worker of a page that is reloaded, and gives the new page its own', async ({
    app,
    page,
  }) => {
    const [first] = await workerIds(app);
    await page.reload();
    await expect.poll(() => workerIds(app)).toEqual([first + 1]);
    await doMainJob(page);
  });

  test('reloads a dead renderer', async ({ app }) => {
    await killRenderer(app);
    await expect.poll(() => evaluateInWindow(app, 'document.body.innerText')).toContain('Shrinkbox');
    await expect.poll(() => workerIds(app)).toHaveLength(1);
  });

  test('sends a menu command to the page, but leaves its shortcut to the page', async ({ app, page }) => {
    const heard = await record(page, 'onCommand');
    // Unlike Playwright's key presses, this one goes on to the native menu if the page leaves it alone.
    await page.evaluate(() => addEventListener('keydown', (event) => event.stopImmediatePropagation(), true));
    await app.evaluate(({ BrowserWindow }) => {
      BrowserWindow.getAllWindows()[0].webContents.sendInputEvent({ type: 'keyDown', keyCode: 'n' });
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await pickMenuCommand(app, 'useL1');
    await expect.poll(() => heard.jsonValue()).toEqual(['useL1']);
  });

  test('hands a second start over to the running app', async ({ app, page }) => {
    const profile = await app.evaluate(({ app }) => app.getPath('userData'));
    const sandbox = await app.evaluate(() => process.argv.filter((arg) => arg === '--no-sandbox'));
    const args = [ROOT, `--user-data-dir=${profile}`, ...sandbox];
    expect(spawnSync(process.env.ELECTRON_EXEC_PATH, args, { timeout: 20_000 }).status).toBe(0);
    await doMainJob(page);
  });

  test('reports errors from the page, the main process and the worker to the tests', async ({
    app,
    page,
    running,
  }) => {
    await page.evaluate(() => console.error('from the page'));
    await app.evaluate(() => console.error('from the main process'));
    await page.evaluate(() =>
      window.host.sendToWorker({ kind: 'call', id: -1, name: 'noSuchCall', request: null }),
    );
    let errors = '';
    await expect.poll(() => (errors += running.takeErrors().join())).toMatch(/worker-\S+\.cjs/);
    expect(errors).toContain('from the page');
    expect(errors).toContain('from the main process');
  });
});

test('the single-file edition replaces a dead worker', { tag: '@html' }, async ({ page, running }) => {
  const heard = await record(page, 'onWorkerMessage');
  await expect.poll(() => page.workers()).toHaveLength(1);
  await page
    .workers()[0]
    .evaluate(() => void setTimeout(() => reportError(new Error('a fault in the worker'))));
  await expect.poll(() => heard.jsonValue()).toContainEqual({ kind: 'restarted' });
  await doMainJob(page);
  expect(running.takeErrors().filter((error) => !error.includes('a fault in the worker'))).toEqual([]);
});

test('a lab that breaks says so, and can be tried again', async ({ page, running }) => {
  const original = await page.evaluateHandle(() => window.getComputedStyle);
  await page.evaluate(() => (window.getComputedStyle = undefined));
  await page.getByRole('tab', { name: 'Geometry' }).click();
  await expect(page.getByRole('alert')).toContainText('Your work is still here');
  await page.evaluate((original) => void (window.getComputedStyle = original), original);
  await page.getByRole('button', { name: 'Try again', exact: true }).click();
  await expect(page.getByRole('status', { name: 'Training error' })).toHaveText(/\d/);
  expect(running.takeErrors().join()).toContain('getComputedStyle');
});
