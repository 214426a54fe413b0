import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { MEGABYTE } from '#contract/files.ts';
import { fileWithTable, openFile, pickInFileMenu } from '../../e2e/support/files.ts';
import { launchApp } from '../../e2e/support/launch.ts';
import type { Timing } from './scenario.ts';

/** From the start of `act` until the message appears, and the longest that the window stood still in that time. */
async function timeUntil(page: Page, message: string, act: () => Promise<unknown>): Promise<string> {
  const watch = await page.evaluateHandle(
    (message) => ({
      result: (async () => {
        const frames = [performance.now()];
        while (!document.querySelector('[aria-label=Messages]')?.textContent.includes(message)) {
          frames.push(await new Promise(requestAnimationFrame));
        }
        const gaps = frames.slice(1).map((time, i) => time - frames[i]);
        return `${Math.round(performance.now() - frames[0])} ms (longest frame ${Math.round(Math.max(...gaps))} ms)`;
      })(),
    }),
    message,
  );
  await act();
  return watch.evaluate(({ result }) => result);
}

export const FILE_TIMINGS: Timing[] = [2, 20, 200].map((megabytes) => ({
  name: `Saved work with a table of ${megabytes} MB`,
  async measure() {
    const scratch = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
    const path = join(scratch, 'work.shrinkbox');
    writeFileSync(path, await fileWithTable(megabytes * MEGABYTE));
    const { page, close } = await launchApp({ args: ['--disable-gpu'] });
    const open = await timeUntil(page, 'Opened', () => openFile(page, path));
    // The autosave is still writing its own copy, as it would be for a quick user.
    const save = await timeUntil(page, 'Saved', () => pickInFileMenu(page, 'Save'));
    await close();
    rmSync(scratch, { recursive: true });
    return `open ${open}; save ${save}`;
  },
}));
