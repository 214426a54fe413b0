// Retakes the pictures in the README and docs/: all of them, or those that are named.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { MASTER_TEXTS } from '#contract/lessons/fixtures/ready-made.ts';
import { readLesson } from '#contract/lessons/read.ts';
import type { Answer } from '#contract/lessons/sitting.ts';
import { handInFile, rightAnswers } from '#renderer/lessons/assignments/fixtures/class.ts';
import { choosePenalty, inMenu, openLab, openPanel, typeLambda } from '../e2e/support/actions.ts';
import { commit, openRound } from '../e2e/support/challenge.ts';
import { chooseFiles, dropFile } from '../e2e/support/files.ts';
import { launchApp } from '../e2e/support/launch.ts';
import { openLesson, toggleLessons } from '../e2e/support/lessons.ts';
import { inScenarioMenu } from '../e2e/support/table.ts';
import { ROOT } from './launcher/programs.ts';

const SETTLE_MS = 1500;

const SCENES: Record<string, (page: Page) => Promise<unknown>> = {
  async curve(page) {
    await choosePenalty(page, 'L1 (lasso)');
    await typeLambda(page, '0.0015');
    await inMenu(page, 'Show', (menu) => menu.getByRole('radio', { name: 'unpenalised' }).check());
    await openPanel(page, 'Choose λ');
  },
  async boundary(page) {
    await openLab(page, 'Boundary');
    await inMenu(page, 'Show', (menu) => menu.getByRole('button', { name: 'Pin' }).click());
    await choosePenalty(page, 'L1 (lasso)');
    await typeLambda(page, '0.003');
  },
  geometry: (page) => openLab(page, 'Geometry'),
  async table(page) {
    await inScenarioMenu(page, 'Height');
    await choosePenalty(page, 'L1 (lasso)');
    await typeLambda(page, '0.2');
  },
  async lesson(page) {
    await toggleLessons(page);
    await openLesson(page, 'The lasso');
  },
  async challenge(page) {
    await openRound(page, { level: 'degree', seed: 4321 });
    await typeLambda(page, '1e-6');
    await commit(page);
  },
  async marking(page) {
    const text = MASTER_TEXTS['ridge-and-lasso.yaml'];
    const folder = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
    const answersOf = (letter: string): Answer[] => rightAnswers(readLesson(text), `Learner ${letter}`);
    const answers = {
      A: answersOf('A'),
      B: answersOf('B').slice(1),
      C: answersOf('A'),
      D: answersOf('D').slice(0, 3),
    };
    for (const [letter, given] of Object.entries(answers)) {
      const file = handInFile(text, `Learner ${letter}`, { answers: given, isHandedIn: letter !== 'D' });
      writeFileSync(join(folder, file.name), await file.text());
    }
    await dropFile(page, 'master.yaml', text);
    await chooseFiles(page, folder, () => page.getByTestId('mark').click());
    await page.locator('dialog tfoot').waitFor();
  },
  async cures(page) {
    await openLab(page, 'Other cures');
    await page.getByRole('button', { name: 'Train', exact: true }).click();
    await page.getByRole('status', { name: 'Diagnosis' }).getByText('Overfitting').waitFor();
  },
};

for (const [name, arrange] of Object.entries(SCENES)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const { page, close } = await launchApp({ size: { width: 1280, height: 740 }, colorScheme: 'light' });
  await arrange(page);
  await page.getByText('Shrinkbox', { exact: true }).click({ force: true });
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) });
  await close();
}
