import type { ElectronApplication } from 'playwright';
import { test as base, expect } from 'playwright/test';
import { startVirtualDisplay } from '../../scripts/launcher/display.ts';
import { HAS_OWN_DISPLAYS } from './displays.ts';
import { launchHtml } from './launch-html.ts';
import { launchApp, type Running, type RunningApp } from './launch.ts';
import { startLoopbackServer } from './loopback.ts';
import { Reuser, type Launch } from './reuse.ts';

export { expect };
export { killWorker, launchApp, pickMenuCommand } from './launch.ts';

interface PerTest {
  /** For Chromium, and so also for Electron. */
  switches: string[];
  running: Running;
  /** Only for tests tagged @desktop. */
  app: ElectronApplication;
  loopback: Awaited<ReturnType<typeof startLoopbackServer>>;
}

interface PerWorker {
  edition: 'desktop' | 'html';
  /** Opens the edition under test, for a test that must start it more than once. */
  launch: Launch;
  display: undefined;
  reuser: Reuser;
}

/** Without a screen there is no GPU, and looking for one slows each start. */
const NO_GPU = HAS_OWN_DISPLAYS ? ['--disable-gpu'] : [];

/** Each test gets the app with nothing stored, and fails on any error that it has not taken from `running`. */
export const test = base.extend<PerTest, PerWorker>({
  edition: ['desktop', { option: true, scope: 'worker' }],
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (HAS_OWN_DISPLAYS) process.env.DISPLAY = await startVirtualDisplay();
      await use(undefined);
    },
    { scope: 'worker', auto: true },
  ],
  launch: [({ edition }, use) => use(edition === 'desktop' ? launchApp : launchHtml), { scope: 'worker' }],
  reuser: [
    async ({ launch }, use) => {
      const reuser = new Reuser(launch);
      await use(reuser);
      await reuser.close();
    },
    { scope: 'worker' },
  ],
  switches: [[], { option: true }],
  async running({ reuser, viewport, colorScheme, reducedMotion, locale, switches }, use, info) {
    const args = [...NO_GPU, ...switches];
    const running = await reuser.take({
      size: viewport ?? undefined,
      colorScheme,
      reducedMotion,
      locale,
      args,
    });
    await use(running);
    await (info.status === 'passed' ? reuser.giveBack(running) : running.close());
    expect(running.takeErrors(), 'errors in the page, the main process or the worker').toEqual([]);
  },
  async app({ running }, use) {
    if (!('app' in running)) throw new Error('A test that uses `app` needs the tag @desktop.');
    await use((running as RunningApp).app);
  },
  page: ({ running }, use) => use(running.page),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async loopback({}, use) {
    const server = await startLoopbackServer();
    await use(server);
    server.close();
  },
});
