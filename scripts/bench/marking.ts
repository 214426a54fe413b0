import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from 'd3-array';
import { learnersCopy } from '#contract/lessons/copy.ts';
import { MASTER_TEXTS } from '#contract/lessons/fixtures/ready-made.ts';
import { handInFile } from '#renderer/lessons/assignments/fixtures/class.ts';
import { chooseFiles, dropFile } from '../../e2e/support/files.ts';
import { launchHtml } from '../../e2e/support/launch-html.ts';
import { launchApp, type Running } from '../../e2e/support/launch.ts';
import { npmRun } from '../../e2e/support/npm.ts';
import { DIAL } from './curve.ts';
import type { Scenario, Timing } from './scenario.ts';

const LEARNERS = 200;

export const ASSIGNMENT_TASK: Scenario = {
  name: 'Assignment: dial in a task',
  drag: DIAL,
  async prepare(page) {
    await dropFile(page, 'copy.yaml', learnersCopy(MASTER_TEXTS['ridge-and-lasso.yaml']));
    await page.getByRole('textbox', { name: 'Your full name' }).fill('Learner 1');
    await page.getByRole('button', { name: 'Begin' }).click();
    await page.getByRole('button', { name: 'Tuning the lasso' }).click();
  },
  result: (page) => page.getByTestId('curve'),
};

/** From choosing the folder to the table of marks, in a fresh window. */
async function secondsToMark(running: Running, master: string, folder: string): Promise<string> {
  const { page } = running;
  try {
    await dropFile(page, 'master.yaml', master);
    await chooseFiles(page, folder, () => page.getByRole('button', { name: 'Mark a folder' }).click());
    const start = performance.now();
    await page.waitForFunction(() => document.querySelector('dialog tfoot'), null, {
      timeout: 120_000,
      polling: 50,
    });
    return `${((performance.now() - start) / 1000).toFixed(1)} s`;
  } finally {
    await running.close();
  }
}

export const MARKING_TIMINGS: Timing[] = Object.entries(MASTER_TEXTS).map(([name, master]) => ({
  name: `Marking ${LEARNERS} hand-ins of ${name}`,
  async measure() {
    const folder = join(mkdtempSync(join(tmpdir(), 'shrinkbox-')), 'class');
    mkdirSync(folder);
    for (const file of range(LEARNERS).map((number) => handInFile(master, `Learner ${number}`)))
      writeFileSync(join(folder, file.name), await file.text());
    npmRun('package:html');
    const desktop = await secondsToMark(await launchApp(), master, folder);
    const html = await secondsToMark(await launchHtml(), master, folder);
    rmSync(join(folder, '..'), { recursive: true });
    return `${desktop} on the desktop, ${html} in the single file`;
  },
}));
