import { expect, test } from './support/app.ts';

test.describe('the Content-Security-Policy', { tag: '@main' }, () => {
  test('stops injected code and styles, and every kind of request', async ({ page, running, loopback }) => {
    const violated = await page.evaluateHandle((url) => {
      const directives = new Set();
      addEventListener('securitypolicyviolation', (event) => directives.add(event.effectiveDirective));
      const add = (tag, properties) =>
        document.head.append(Object.assign(document.createElement(tag), properties));
      add('script', { textContent: 'window.injected = true' });
      add('style', { textContent: 'body { display: none }' });
      add('img', { src: url });
      add('iframe', { src: 'data:text/html,framed' });
      fetch(url).catch(() => undefined);
      // A timer's string is evaluated outside Playwright's call, which is itself exempt from the policy.
      setTimeout('window.injected = true');
      return directives;
    }, loopback.url);

    await expect
      .poll(() => violated.evaluate((directives) => [...directives].sort()))
      .toEqual(['connect-src', 'frame-src', 'img-src', 'script-src', 'script-src-elem', 'style-src-elem']);
    expect(await page.evaluate(() => window.injected)).toBeUndefined();
    expect(loopback.connections()).toBe(0);
    expect(
      running.takeErrors().filter((error) => !/Content.Security.Policy|BLOCKED_BY_CSP/.test(error)),
    ).toEqual([]);
  });
});

test.describe('the desktop page', { tag: '@desktop' }, () => {
  test('has no Node, and is sandboxed and isolated', async ({ app, page }) => {
    expect(
      await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window)),
    ).toEqual([]);
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  });

  test('cannot navigate away or open a window', async ({ app, page, loopback }) => {
    expect(await page.evaluate((url) => window.open(url), loopback.url)).toBeNull();
    const wasPrevented = await app.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, loopback.url);
    expect(wasPrevented).toBe(true);
    expect(app.windows().map((window) => window.url())).toEqual(['shrinkbox://app/']);
    expect(loopback.connections()).toBe(0);
  });

  test('is denied permissions', async ({ page }) => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    for (const name of ['geolocation', 'camera', 'microphone', 'clipboard-read']) {
      expect(
        await page.evaluate(async (name) => (await navigator.permissions.query({ name })).state, name),
      ).toBe('denied');
    }
  });

  test("is served nothing from outside the page's folder", async ({ app }) => {
    const load = (path) =>
      app.evaluate(
        ({ net }, url) => net.fetch(url).then(({ status }) => status, String),
        `shrinkbox://app/${path}`,
      );
    expect(await load('index.html')).toBe(200);
    for (const up of ['../', '%2e%2e/', '..%2f', '..\\'])
      expect(await load(`${up}LICENCES.txt`)).toContain('ERR_FILE_NOT_FOUND');
  });

  test('is the only page whose IPC is heard', async ({ app }) => {
    const workersStarted = await app.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      let count = 0;
      process.on('worker', () => count++);
      const asked = new Promise((resolve) => webContents.ipc.once('connectWorker', resolve));
      await webContents.loadURL('data:text/html,another page');
      await asked;
      await new Promise(setImmediate);
      return count;
    });
    expect(workersStarted).toBe(0);
  });
});
