import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { SANDBOX_ARGS } from '../scripts/launcher/programs.ts';
import { hasUserNamespaces } from '../scripts/launcher/sandbox.ts';
import { expect, test } from './support/app.ts';
import { doMainJob, visitEveryLab } from './support/main-job.ts';
import { makeHome, ORDINARY_USER, startPackaged, unpackArchive } from './support/packaged.ts';

test.describe('the Linux archive', { tag: ['@desktop', '@long'] }, () => {
  // In one worker, so that it is built once.
  test.describe.configure({ mode: 'default' });
  test.skip(process.platform !== 'linux', 'It is built on Linux.');
  let scratch, appFolder, running;

  test.beforeAll(() => {
    test.setTimeout(300_000);
    ({ scratch, appFolder } = unpackArchive());
  });
  test.afterEach(() => running?.kill());
  test.afterAll(() => scratch && rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

  /** As an ordinary user, inside the sandbox. Where the system has none, only root can start it. */
  async function start(home = makeHome(scratch), env = {}) {
    const isSandboxed = hasUserNamespaces(ORDINARY_USER);
    test.skip(!isSandboxed && SANDBOX_ARGS.length === 0, 'This system gives an unpacked app no sandbox.');
    running = await startPackaged(
      appFolder,
      home,
      isSandboxed ? { user: ORDINARY_USER, env } : { user: {}, args: SANDBOX_ARGS, env },
    );
    return running;
  }

  test('does the main job, with no look-up and no connection in any lab', async () => {
    const { page, errors, quit } = await start();
    await doMainJob(page);
    await visitEveryLab(page);
    expect(await quit()).toEqual([]);
    expect(errors).toEqual([]);
  });

  test('would log a request, and has no route for one', async ({ loopback }) => {
    const { page, quit } = await start();
    await page.waitForURL('shrinkbox://app/');
    // A debugger's navigation gets past the page's own guards, and so tries the last one.
    await expect(page.goto(loopback.url)).rejects.toThrow('ERR_NAME_NOT_RESOLVED');
    expect((await quit()).join()).toContain(loopback.url);
    expect(loopback.connections()).toBe(0);
  });

  test('starts on a read-only profile, and ignores a request to run as Node', async () => {
    const home = makeHome(scratch);
    mkdirSync(join(home, '.config/Shrinkbox'), { recursive: true });
    chmodSync(join(home, '.config/Shrinkbox'), 0o555);
    const { page, quit } = await start(home, { TMPDIR: home, ELECTRON_RUN_AS_NODE: '1' });
    await expect(page.getByRole('alert')).toContainText('cannot autosave');
    await doMainJob(page);
    await quit();
  });

  test('has the ready-made assignments beside the app', () => {
    for (const kind of ['masters', 'learners'])
      expect(readdirSync(join(appFolder, 'assignments/en', kind))).toHaveLength(3);
  });

  test('holds the built app and its licences, and nothing else', () => {
    const resources = join(appFolder, 'resources');
    expect(readdirSync(resources).sort()).toEqual(['LICENCES.txt', 'app.asar']);
    const expected = /^\/(package\.json$|out$|out\/(main|preload|renderer)\b)/;
    expect(listPackage(join(resources, 'app.asar')).filter((file) => !expected.test(file))).toEqual([]);
    expect(readFileSync(join(resources, 'LICENCES.txt'), 'utf8')).toMatch(
      /^svelte \S+ \(MIT\)\n\nCopyright/m,
    );
  });
});
