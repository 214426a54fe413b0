import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from 'd3-array';
import type { ElectronApplication, Page } from 'playwright';
import { MEGABYTE } from '#contract/files.ts';
import { button, openLab } from '../../e2e/support/actions.ts';
import { answerSaveDialog, openFile } from '../../e2e/support/files.ts';
import { launchApp, type RunningApp } from '../../e2e/support/launch.ts';
import { useTable } from '../../e2e/support/table.ts';
import type { Timing } from './scenario.ts';
import { fileOf, settle, TALL, timeReading, type Shape } from './table-files.ts';
import { described, timeUntil, type Wait } from './waits.ts';

const POLL_MS = 20;
/** How far into the reading it is cancelled. */
const CANCEL_AT = 0.3;

async function inTableLab<Result>(measure: (running: RunningApp) => Promise<Result>): Promise<Result> {
  const running = await launchApp({ args: ['--disable-gpu'] });
  try {
    running.page.setDefaultTimeout(120_000);
    await openLab(running.page, 'Table');
    await settle(running.page);
    return await measure(running);
  } finally {
    await running.close();
    for (const error of running.takeErrors()) console.error(error);
  }
}

const timeFit = (page: Page, features: number, act: () => Promise<unknown>): Promise<Wait> =>
  timeUntil(page, 'output', `0 of ${features}`, act);

/** The most that all the app's processes held during `act`, beyond what they held before it. */
async function extraBytes(app: ElectronApplication, act: () => Promise<unknown>): Promise<number> {
  const held = async (): Promise<number> =>
    1024 * sum(await app.evaluate(({ app }) => app.getAppMetrics()), ({ memory }) => memory.workingSetSize);
  const readings = [await held()];
  const acting = act().then(() => true);
  while (!(await Promise.race([acting, sleep(POLL_MS, false)]))) readings.push(await held());
  return Math.max(...readings) - readings[0];
}

/** Until the dialog has gone and the worker has fitted a new sample, which shows that it is free. */
async function timeCancel(page: Page, path: string): Promise<number> {
  await openFile(page, path);
  return page.evaluate(async (cancelAt) => {
    while ((document.querySelector('progress')?.value ?? 0) < cancelAt)
      await new Promise(requestAnimationFrame);
    const error = document.querySelector('output');
    const [start, before] = [performance.now(), error?.textContent];
    for (const name of ['Cancel', 'New sample'])
      [...document.querySelectorAll('button')]
        .find(({ textContent }) => textContent.trim() === name)
        ?.click();
    while (error?.textContent === before) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, CANCEL_AT);
}

function importing(name: string, shape: Shape): Timing {
  return {
    name: `Table import, ${name}`,
    async measure() {
      const path = fileOf(shape);
      const { size } = statSync(path);
      const waits: Wait[] = [];
      const [reading, fitting] = await inTableLab(async ({ app, page }) => [
        await extraBytes(app, async () => waits.push(await timeReading(page, shape))),
        await extraBytes(app, async () =>
          waits.push(await timeFit(page, shape.features, () => useTable(page))),
        ),
      ]);
      const cancel = await inTableLab(({ page }) => timeCancel(page, path));
      const megabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;
      return [
        `${megabytes(size)} read in ${described(waits[0])}`,
        `peak extra memory ${megabytes(reading)}, ${(reading / size).toFixed(1)} times the file`,
        `first fit ${described(waits[1])} and ${megabytes(fitting)} more`,
        `cancel ${Math.round(cancel)} ms`,
      ].join('; ');
    },
  };
}

async function timeExport({ app, page }: RunningApp, kind: string): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
  await answerSaveDialog(app, folder);
  await button(page, 'Export').click();
  await button(page, kind).focus();
  const start = performance.now();
  await page.keyboard.press('Enter');
  // It has a longer ending until it is whole.
  while (!readdirSync(folder).some((name) => /\.(csv|py)$/.test(name))) await sleep(POLL_MS / 4);
  const ms = performance.now() - start;
  await page.keyboard.press('Escape');
  rmSync(folder, { recursive: true });
  return ms;
}

/** In milliseconds, by name. */
const costsOf = (shape: Shape): Promise<Record<string, number>> =>
  inTableLab(async (running) => {
    const { page } = running;
    const read = await timeReading(page, shape);
    const fit = await timeFit(page, shape.features, () => useTable(page));
    await settle(page);
    const undo = await timeUntil(page, '[role=status]', 'Twin columns', () => button(page, 'Undo').click());
    await settle(page);
    const redo = await timeFit(page, shape.features, () => button(page, 'Redo').click());
    await settle(page);
    return {
      import: read.ms,
      fit: fit.ms,
      undo: undo.ms,
      redo: redo.ms,
      predictions: await timeExport(running, 'Predictions CSV'),
      script: await timeExport(running, 'Python script'),
    };
  });

const GROWTH: Timing = {
  name: 'Table growth, from 10,000 × 100 to 100,000 × 100',
  async measure() {
    const [small, large] = [await costsOf({ ...TALL, rows: TALL.rows / 10 }), await costsOf(TALL)];
    return Object.entries(small)
      .map(
        ([name, ms]) =>
          `${name} ${Math.round(ms)} to ${Math.round(large[name])} ms (${(large[name] / ms).toFixed(1)}×)`,
      )
      .join('; ');
  },
};

export const TABLE_TIMINGS: Timing[] = [
  importing('100,000 × 100 CSV', TALL),
  importing('100,000 × 100 CSV of two classes', { ...TALL, hasClasses: true }),
  importing('100,000 × 100 CSV with gaps', { ...TALL, hasGaps: true }),
  importing('100,000 × 100 CSV with a € in a name', { ...TALL, hasEuro: true }),
  importing('100,000 × 100 workbook', { ...TALL, isWorkbook: true }),
  importing('5,000 × 2,000 CSV', { rows: 5000, features: 2000 }),
  GROWTH,
];
