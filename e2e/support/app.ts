import type { ElectronApplication } from 'playwright';
import { test as base, expect } from 'playwright/test';
import { launchApp, type RunningApp } from './launch.ts';

export { expect };
export { killWorker, launchApp, pickMenuCommand, setContentSize } from './launch.ts';

/** Each test gets the app on a fresh profile, and fails on any error that it has not taken from `running`. */
export const test = base.extend<{ running: RunningApp; app: ElectronApplication }>({
  // `test.use({ viewport })` sets the page's size.
  viewport: null,
  async running({ viewport, colorScheme }, use) {
    const running = await launchApp({ size: viewport ?? undefined, colorScheme });
    await use(running);
    await running.close();
    expect(running.takeErrors(), 'errors in the page, the main process or the worker').toEqual([]);
  },
  app: ({ running }, use) => use(running.app),
  page: ({ running }, use) => use(running.page),
});
