import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { _electron, type BrowserContextOptions, type ElectronApplication, type Page } from 'playwright';
import type { Command } from '#contract/commands.ts';
import { ROOT } from '../../scripts/launcher/programs.ts';
import { emptyProfile, watchCalls, watchPage } from './emptying.ts';
import { watchErrors } from './errors.ts';
import { LOCALE, localeVariables } from './locale.ts';

export const USUAL_MEDIA = { media: null, forcedColors: null, contrast: null };
const PAGE_URL = 'shrinkbox://app/';

/** Kept by probe.cjs, in the main process. */
declare const liveWorkers: Set<Worker>;

export interface Size {
  width: number;
  height: number;
}

export interface LaunchOptions {
  /** A profile folder to use and keep. By default, a fresh one that `close` removes. */
  profile?: string;
  /** Of the page, without the window's frame and menu. */
  size?: Size;
  colorScheme?: BrowserContextOptions['colorScheme'];
  reducedMotion?: BrowserContextOptions['reducedMotion'];
  /** The system's, such as `fr-FR`. By default British English, whatever the machine's. */
  locale?: string;
  args?: string[];
  /** The folder with the app's `package.json` and `out/`. By default, the project's. */
  root?: string;
}

export type MainProcess = Pick<ElectronApplication, 'evaluate' | 'evaluateHandle'>;

/** Either edition, open. */
export interface Running {
  page: Page;
  /** The errors since the last call, from the page, the main process and the worker. */
  takeErrors(): string[];
  close(): Promise<void>;
  reuse?: {
    /** Drops the page and all that it has stored. False if that cannot be done. */
    empty(): Promise<boolean>;
    /** Follows `empty`. The profile, the locale and the arguments stay as they were. */
    open(options: LaunchOptions): Promise<void>;
  };
}

export interface RunningApp extends Running {
  app: ElectronApplication;
  /** For what does a later test no harm. Any use of `app` itself ends the app with the test. */
  unwatched: MainProcess;
}

/** Starts the built app in real Electron. Scripts that call it run through `npm run with-electron`. */
export async function launchApp(options: LaunchOptions = {}): Promise<RunningApp> {
  const executablePath = process.env.ELECTRON_EXEC_PATH;
  if (!executablePath) throw new Error('Run this through "npm run test:e2e" or "npm run with-electron".');
  const scratch = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
  const errorLog = join(scratch, 'errors.log');
  writeFileSync(errorLog, '');
  const { profile = join(scratch, 'profile'), locale = LOCALE } = options;

  const app = await _electron.launch({
    executablePath,
    args: [
      ...['-r', join(import.meta.dirname, 'probe.cjs')],
      options.root ?? ROOT,
      `--user-data-dir=${profile}`,
      `--lang=${locale}`,
      ...(options.args ?? []),
    ],
    env: { ...process.env, ...localeVariables(locale), SHRINKBOX_ERROR_LOG: errorLog },
    colorScheme: options.colorScheme,
  });
  const page = await app.firstWindow();
  const errors = await watchErrors(page);
  await page.emulateMedia({ reducedMotion: options.reducedMotion });
  await page.waitForURL(PAGE_URL);
  await page.waitForSelector('main');
  const openingSize = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  if (options.size) await setContentSize(app, page, options.size);

  const unwatched = { evaluate: app.evaluate.bind(app), evaluateHandle: app.evaluateHandle.bind(app) };
  const hasReachedIn = watchCalls(app, ['browserWindow', 'evaluate', 'evaluateHandle', 'process']);
  const leavePage = await watchPage(page);

  let charactersRead = 0;
  function readErrorLog() {
    const fresh = readFileSync(errorLog, 'utf8').slice(charactersRead);
    charactersRead += fresh.length;
    if (fresh) errors.push(fresh);
  }

  let isClosed = false;
  return {
    app,
    unwatched,
    page,
    takeErrors() {
      if (!isClosed) readErrorLog();
      return errors.splice(0);
    },
    async close() {
      if (isClosed) return;
      await app.close();
      readErrorLog();
      isClosed = true;
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    },
    reuse: {
      async empty() {
        const isAltered = isClosed || hasReachedIn() || page.viewportSize() !== null;
        return !isAltered && (await leavePage()) && emptyProfile(unwatched, profile);
      },
      async open({ size = openingSize, colorScheme = 'light', reducedMotion = null }) {
        await page.emulateMedia({ ...USUAL_MEDIA, colorScheme, reducedMotion });
        await setContentSize(unwatched, page, size);
        await page.goto(PAGE_URL);
        await page.waitForSelector('main');
      },
    },
  };
}

async function setContentSize(app: MainProcess, page: Page, size: Size): Promise<void> {
  const hasSize = ({ width, height }: Size): boolean => innerWidth === width && innerHeight === height;
  if (await page.evaluate(hasSize, size)) return;
  await app.evaluate(({ BrowserWindow }, { width, height }) => {
    BrowserWindow.getAllWindows()[0].setContentSize(width, height);
  }, size);
  await page.waitForFunction(hasSize, size);
}

/** Ends the worker thread at once, whatever it is doing. */
export async function killWorker(app: ElectronApplication): Promise<void> {
  await app.evaluate(async () => {
    await [...liveWorkers].at(-1)?.terminate();
  });
}

/** Resolves once the page has loaded again. Playwright gives up on a crashed page, so use `evaluateInWindow`. */
export async function killRenderer(app: ElectronApplication): Promise<void> {
  await app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()));
  });
}

export function evaluateInWindow(app: ElectronApplication, code: string): Promise<unknown> {
  return app.evaluate(
    ({ BrowserWindow }, code) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
    code,
  );
}

/** Picks an item of the native menu by its name in COMMANDS. */
export async function pickMenuCommand(app: ElectronApplication, command: Command): Promise<void> {
  await app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click({}), command);
}
