import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { _electron, chromium, type BrowserContext } from 'playwright';
import { findOnPath, ROOT } from '../../scripts/launcher/programs.ts';
import { watchPage } from './emptying.ts';
import { watchErrors } from './errors.ts';
import { USUAL_MEDIA, type LaunchOptions, type Running } from './launch.ts';
import { LOCALE, localeVariables } from './locale.ts';

export const HTML_FILE = join(ROOT, 'release/shrinkbox.html');
export const HTML_URL = pathToFileURL(HTML_FILE).href;
export const CHROMIUM = process.env.CHROMIUM_PATH || findOnPath('chromium');

/** Made-up hosts, which the browser takes to be 127.0.0.1. Being plain http://, they are insecure contexts. */
export const INTRANET = 'intranet.test';
export const COURSES = 'courses.test';

/** Keeps the browser itself from calling home. The page's own requests are still reported. */
const NO_LOOK_UPS = [
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ^NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
];

/**
 * It replaces Playwright's own list, which also turns off the storage that Chromium gives a cross-site frame. The second
 * line is the browser's own toolbar, which would cost as much to start as the app.
 */
const FEATURES = `--disable-features=${[
  'AimEnabled,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,SuppressFullscreenFromUnfocusedView,Translate',
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton',
]}`;

/** Opens the single-file edition from file://, as a double-click does. */
export async function launchHtml(options: LaunchOptions = {}): Promise<Running> {
  const scratch = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
  const { profile = scratch, locale = LOCALE, args = [] } = options;
  const browser = await openBrowser(profile, locale, [...NO_LOOK_UPS, FEATURES, `--lang=${locale}`, ...args]);
  const [page] = browser.pages();
  const errors = await watchErrors(page);
  const devtools = await browser.newCDPSession(page);

  async function open({ size, colorScheme = 'light', reducedMotion = null }: LaunchOptions): Promise<void> {
    await page.setViewportSize(size ?? { width: 1280, height: 773 });
    await page.emulateMedia({ ...USUAL_MEDIA, colorScheme, reducedMotion });
    await page.goto(HTML_URL);
    await page.waitForSelector('main');
  }

  await open(options);
  const leavePage = await watchPage(page);
  return {
    page,
    takeErrors: () => errors.splice(0),
    async close() {
      await browser.close();
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    },
    reuse: {
      open,
      async empty() {
        if (!CHROMIUM || !(await leavePage())) return false;
        await devtools.send('Storage.clearDataForOrigin', { origin: 'file://', storageTypes: 'all' });
        return true;
      },
    },
  };
}

/** With no Chromium installed, the one inside Electron stands in, so that the tests need nothing more. */
async function openBrowser(profile: string, locale: string, args: string[]): Promise<BrowserContext> {
  const settings = { locale, env: { ...process.env, ...localeVariables(locale) } as Record<string, string> };
  if (CHROMIUM)
    return chromium.launchPersistentContext(profile, { ...settings, executablePath: CHROMIUM, args });
  const electron = await _electron.launch({
    ...settings,
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [join(import.meta.dirname, 'bare-browser.mjs'), `--user-data-dir=${profile}`, ...args],
  });
  await electron.firstWindow();
  return electron.context();
}
