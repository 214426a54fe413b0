import { expect, killWorker, pickMenuCommand, test } from './support/app.ts';

const record = (page, subscribe) =>
  page.evaluateHandle((subscribe) => {
    const heard = [];
    window.host[subscribe]((message) => heard.push(message));
    return heard;
  }, subscribe);

test.describe('the desktop shell', { tag: '@desktop' }, () => {
  test('replaces a dead worker and tells the page', async ({ app, page }) => {
    const heard = await record(page, 'onWorkerMessage');
    await killWorker(app);
    await expect.poll(() => heard.jsonValue()).toContainEqual({ kind: 'restarted' });
  });

  test('sends a menu command to the page, but leaves its shortcut to the page', async ({ app, page }) => {
    const heard = await record(page, 'onCommand');
    await page.keyboard.press('n');
    await pickMenuCommand(app, 'useL1');
    await expect.poll(() => heard.jsonValue()).toEqual(['useL1']);
  });
});
