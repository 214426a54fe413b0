import type { Running, RunningApp } from './launch.ts';

declare const window: Window & { sheet?: HTMLElement };

/** Stands in for the print dialog. Resolves to what a printer would be given once `act` has asked for it. */
export async function printed(running: Running, act: () => Promise<unknown>): Promise<string> {
  const { page, app } = running as Running & Partial<RunningApp>;
  await app?.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    webContents.print = (_options, done) =>
      webContents.executeJavaScript('print()').then(() => done?.(true, ''));
  });
  await page.evaluate(() => {
    window.print = () =>
      void (window.sheet = document.querySelector('.paper')?.cloneNode(true) as HTMLElement);
    window.sheet = undefined;
  });
  await act();
  await page.waitForFunction(() => window.sheet && !document.querySelector('.paper'), null, {
    timeout: 90_000,
  });
  await page.emulateMedia({ media: 'print' });
  const text = await page.evaluate(() => {
    document.body.append(window.sheet ?? '');
    const { innerText } = document.body;
    window.sheet?.remove();
    return innerText;
  });
  await page.emulateMedia({ media: null });
  return text;
}
