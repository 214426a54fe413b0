import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { chromium } from 'playwright';
import manifest from '../../package.json' with { type: 'json' };
import { startVirtualDisplay } from '../../scripts/launcher/display.ts';
import { IS_ROOT_USER, ROOT } from '../../scripts/launcher/programs.ts';
import { watchErrors } from './errors.ts';
import { networkActivity } from './net-log.ts';

const NOBODY = 65534;
/** Options for `spawn`. */
export const ORDINARY_USER = IS_ROOT_USER ? { uid: NOBODY, gid: NOBODY } : {};

/** Builds the tar.gz and unpacks it in a new folder outside the checkout. */
export function unpackArchive(): { scratch: string; appFolder: string } {
  // Not through `npm run package`, which would rebuild the app under the other tests.
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/package.ts', 'tar.gz'], { cwd: ROOT });
  const scratch = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
  chmodSync(scratch, 0o755);
  const archive = join(ROOT, `release/shrinkbox-${manifest.version}-linux-${process.arch}.tar.gz`);
  execFileSync('tar', ['-xzf', archive, '-C', scratch]);
  return { scratch, appFolder: join(scratch, readdirSync(scratch)[0]) };
}

export function makeHome(scratch: string): string {
  const home = mkdtempSync(join(scratch, 'home-'));
  if (IS_ROOT_USER) chownSync(home, NOBODY, NOBODY);
  return home;
}

interface StartOptions {
  user: { uid?: number; gid?: number };
  args?: string[];
  env?: NodeJS.ProcessEnv;
}

/** Starts the executable directly: Playwright's own launch would turn off the sandbox and background networking. */
export async function startPackaged(appFolder: string, home: string, { user, args = [], env }: StartOptions) {
  const netLog = join(home, 'net-log.json');
  // Root's display may be closed to other users.
  const display = user.uid ? { DISPLAY: await startVirtualDisplay() } : pick('DISPLAY', 'XAUTHORITY');
  const child = spawn(
    join(appFolder, 'shrinkbox'),
    ['--remote-debugging-port=0', `--log-net-log=${netLog}`, ...args],
    {
      ...user,
      cwd: home,
      env: { ...pick('PATH'), ...display, HOME: home, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  // The process that writes the net log shares the pipe, and may outlast the main one.
  const exited = once(child, 'close');
  const browser = await chromium.connectOverCDP(await debuggerUrl(child.stderr));
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const errors = await watchErrors(page);
  return {
    page,
    errors,
    kill: () => child.kill('SIGKILL'),
    /** Closes the window, which ends the app, and gives every look-up, connection and request in its net log. */
    async quit(): Promise<string[]> {
      await page.close();
      await exited;
      return networkActivity(netLog);
    },
  };
}

const pick = (...names: string[]) => Object.fromEntries(names.map((name) => [name, process.env[name]]));

function debuggerUrl(stderr: Readable): Promise<string> {
  const lines: string[] = [];
  return new Promise((resolve, reject) => {
    stderr.on('close', () => reject(new Error(`The app ended at its start:\n${lines.join('\n')}`)));
    createInterface(stderr).on('line', (line) => {
      lines.push(line);
      if (line.startsWith('DevTools listening on ')) resolve(line.slice(line.indexOf('ws:')));
    });
  });
}
