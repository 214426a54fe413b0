// Puts either edition back as it was at its first start, where that can be done for certain.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication, Page } from 'playwright';
import type { Host } from '#contract/host.ts';

/** What these do outlasts a load of the page. */
const LASTING = [
  'addInitScript',
  'addLocatorHandler',
  'exposeBinding',
  'exposeFunction',
  'grantPermissions',
  'newCDPSession',
  'route',
  'setDefaultTimeout',
];

const STORE_FOLDERS = ['autosave', 'drafts'];

/** Chromium starts the names of its own files with a capital, but for these. */
const isTheApps = (name: string): boolean => /^(?!blob_storage|lockfile|shared_proto_db)[a-z]/.test(name);

/** Gives a function that tells whether any of the methods has been called since. */
export function watchCalls(object: object, methods: string[]): () => boolean {
  const target = object as Record<string, (...args: unknown[]) => unknown>;
  let isCalled = false;
  for (const name of methods.filter((name) => name in object)) {
    const original = target[name].bind(object);
    target[name] = (...args) => ((isCalled = true), original(...args));
  }
  return () => isCalled;
}

/** Takes the page on its opening screen. Gives a function that leaves it blank, or says false if it is altered. */
export async function watchPage(page: Page): Promise<() => Promise<boolean>> {
  // A page that is still starting has no <main>, and its store is not yet its own to empty.
  const stateOf = () =>
    page.evaluate(() =>
      [
        location.href,
        document.documentElement.lang,
        document.fullscreen,
        !document.querySelector('main'),
      ].join(),
    );
  const opening = await stateOf();
  let hasCrashed = false;
  page.once('crash', () => (hasCrashed = true));
  const alterations = [
    watchCalls(page, LASTING),
    watchCalls(page.context(), LASTING),
    watchCalls(page.clock, ['install', 'setFixedTime', 'setSystemTime']),
    () => hasCrashed || page.isClosed() || page.context().pages().length > 1,
  ];
  return async () => {
    if (alterations.some((isAltered) => isAltered()) || (await stateOf()) !== opening) return false;
    await page.evaluate(() => (window as unknown as { host: Host }).host.forgetLearner());
    await page.goto('about:blank');
    // A test may have left them down, or over something with a tooltip.
    for (const key of ['Shift', 'Control', 'Alt', 'Meta']) await page.keyboard.up(key);
    await page.mouse.up();
    await page.mouse.move(-1, -1);
    return true;
  };
}

/** Of a desktop app whose page is blank. False if it holds something that the main process may also remember. */
export async function emptyProfile(
  app: Pick<ElectronApplication, 'evaluate'>,
  profile: string,
): Promise<boolean> {
  await app.evaluate(async ({ clipboard, session }) => {
    clipboard.clear();
    await session.defaultSession.clearStorageData({ storages: ['localstorage', 'indexdb'] });
    // An autosave may have been on its way to the disk.
    const isWriting = () => process.getActiveResourcesInfo().some((kind) => /^(FSReq|CloseReq)/.test(kind));
    while (isWriting()) await new Promise((resolve) => setTimeout(resolve, 5));
  });
  for (const folder of STORE_FOLDERS)
    rmSync(join(profile, folder), { recursive: true, force: true, maxRetries: 5 });
  return !readdirSync(profile).some(isTheApps);
}
