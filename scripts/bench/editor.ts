import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from 'd3-array';
import { MASTER_TEXTS } from '#contract/lessons/fixtures/ready-made.ts';
import { button } from '../../e2e/support/actions.ts';
import { openEditor } from '../../e2e/support/editor.ts';
import { answerSaveDialog, dropFile } from '../../e2e/support/files.ts';
import { launchApp } from '../../e2e/support/launch.ts';
import { inDock, toggleLessons } from '../../e2e/support/lessons.ts';
import { DIAL } from './curve.ts';
import type { Scenario, Timing } from './scenario.ts';

const NAMES = range(30).map((number) => `Learner ${number}`);

export const EDITOR_SCENARIOS: Scenario[] = [
  {
    name: 'Editor: dial, beside a goal that follows it',
    drag: DIAL,
    async prepare(page) {
      await toggleLessons(page);
      await openEditor(page);
      await dropFile(page, 'master.yaml', MASTER_TEXTS['ridge-and-lasso.yaml']);
      await inDock(page, /^Step 5/).click();
    },
    result: (page) => page.getByTestId('curve'),
  },
];

/** From the press of Save as PDF to the file, in a fresh window. */
async function timeKeys(master: string, hasPictures: boolean): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
  const { app, page, close } = await launchApp({ args: ['--disable-gpu'] });
  try {
    await dropFile(page, 'master.yaml', master);
    await button(page, 'Worksheets and keys…').click();
    await page.getByRole('radio', { name: 'Answer key' }).check();
    await page.getByRole('checkbox', { name: 'With pictures of the lab' }).setChecked(hasPictures);
    await page.getByRole('dialog').last().getByRole('textbox').fill(NAMES.join('\n'));
    const chosenPath = await answerSaveDialog(app, folder);
    const start = performance.now();
    await button(page, 'Save as PDF').click();
    await page.getByText('Saved.', { exact: true }).waitFor({ state: 'attached', timeout: 900_000 });
    const seconds = (performance.now() - start) / 1000;
    const pdf = readFileSync(await chosenPath(), 'latin1');
    const pages = pdf.match(/\/Type \/Page\b/g)?.length;
    return `${seconds.toFixed(1)} s, ${pages} pages, ${(pdf.length / 1e6).toFixed(1)} MB`;
  } finally {
    await close();
    rmSync(folder, { recursive: true });
  }
}

export const PRINTING_TIMINGS: Timing[] = Object.entries(MASTER_TEXTS).map(([name, master]) => ({
  name: `Keys for ${NAMES.length} names of ${name}`,
  measure: async () =>
    `${await timeKeys(master, false)} without pictures; ${await timeKeys(master, true)} with them`,
}));
