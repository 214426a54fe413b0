import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MEGABYTE } from '#contract/files.ts';
import { fileWithTable, openFile, pickInFileMenu } from '../../e2e/support/files.ts';
import { launchApp } from '../../e2e/support/launch.ts';
import type { Timing } from './scenario.ts';
import { described, timeUntil } from './waits.ts';

const MESSAGES = '[aria-label=Messages]';

export const FILE_TIMINGS: Timing[] = [2, 20, 200].map((megabytes) => ({
  name: `Saved work with a table of ${megabytes} MB`,
  async measure() {
    const scratch = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
    const path = join(scratch, 'work.shrinkbox');
    writeFileSync(path, await fileWithTable(megabytes * MEGABYTE));
    const { page, close } = await launchApp({ args: ['--disable-gpu'] });
    const open = await timeUntil(page, MESSAGES, 'Opened', () => openFile(page, path));
    // The autosave is still writing its own copy, as it would be for a quick user.
    const save = await timeUntil(page, MESSAGES, 'Saved', () => pickInFileMenu(page, 'Save'));
    await close();
    rmSync(scratch, { recursive: true });
    return `open ${described(open)}; save ${described(save)}`;
  },
}));
