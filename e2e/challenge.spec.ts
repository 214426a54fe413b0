import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readWork, writeSavedFile } from '#contract/saved/format.ts';
import { button, figureIn, lambdaField, openPanel, readout, typeLambda } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { commit, openRound } from './support/challenge.ts';
import { autosaved, chooseFiles, saveAs } from './support/files.ts';
import { asTeacher, dock, inDock, toggleLessons } from './support/lessons.ts';

const ROUND = { level: 'strength', seed: 11 } as const;

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

test('a class’s round takes one commit, and is ranked', { tag: '@main' }, async ({ page, running }) => {
  const truth = page.getByText('True function', { exact: true });
  const score = dock(page).getByRole('img', { name: 'You scored' });
  await typeLambda(page, '0.25');

  await test.step('the truth stays hidden until the commit', async () => {
    await openRound(page, ROUND);
    await openPanel(page, 'Bias–variance');
    await expect(page.getByText('no part of a round’s data')).toBeVisible();
    await openPanel(page, 'Choose λ');
    await expect(button(page, 'Use it')).toBeEnabled();
    await expect(
      truth.or(readout(page, 'Diagnosis')).or(page.locator('[data-term="test-error"]')),
    ).toHaveCount(0);
    await typeLambda(page, '100');
    await commit(page);
    await expect(truth).toBeVisible();
    await expect(dock(page)).toContainText('Your penalty was too strong');
  });

  const ratio = (await figureIn(page, 'Best within reach')) / (await figureIn(page, 'Your fit'));
  const percent = await score.innerText();
  expect(Math.abs(parseInt(percent) - 100 * ratio)).toBeLessThan(1);
  await inDock(page, /^Best within reach/).click();
  await expect(lambdaField(page)).not.toHaveValue('100');
  const bestLambda = Number(await lambdaField(page).inputValue());

  await test.step('neither undo, nor a restart, nor the code gives another commit', async () => {
    for (let presses = 0; presses < 2; presses++) await button(page, 'Undo').click();
    await expect(score).toHaveText(percent);
    await expect.poll(async () => (await autosaved(page))?.plays?.length).toBe(1);
    await page.reload();
    await expect(lambdaField(page)).toHaveValue('0.25');
    await openRound(page, ROUND);
    await expect(dock(page)).toContainText('already committed');
    await expect(score).toHaveText(percent);
    await inDock(page, 'All levels').click();
    await expect(inDock(page, /Choose λ/)).toContainText(percent);
    await expect(lambdaField(page)).toHaveValue('0.25');
  });

  await test.step('the class table believes the setting, and not the score', async () => {
    const work = await readWork(new Blob([new Uint8Array((await saveAs(running)).bytes)]));
    const [play] = work.plays;
    const better = { ...play.setting, dial: { ...play.setting.dial, lambda: bestLambda } };
    const folder = test.info().outputPath('class');
    mkdirSync(folder);
    for (const [learner, changes] of Object.entries({ Ann: { score: 100 }, '<b>Zed': { setting: better } })) {
      const file = writeSavedFile({
        work: { ...work, learner, plays: [{ ...play, ...changes }] },
        tables: new Map(),
      });
      writeFileSync(join(folder, `${learner.at(-1)}.shrinkbox`), await file.bytes());
    }
    await inDock(page, 'All lessons').click();
    await chooseFiles(page, folder, () => asTeacher(page, 'Class table from a folder…'));
    await expect(page.getByRole('dialog').getByRole('row')).toHaveText([
      /^Rank/,
      /^1\s*<b>Zed.*100%/,
      new RegExp(`^2\\s*Ann n.shrinkbox\\s*${percent}`),
    ]);
  });
});

test('weights are set by hand, and each lab reveals its truth', async ({ page }) => {
  await toggleLessons(page);
  await inDock(page, /^The challenge/).click();
  await inDock(page, /By hand/).click();
  await page.getByRole('slider', { name: 'Weight of x²' }).fill('2');
  await expect(dock(page)).toContainText('Penalty 0.0600');
  await expect
    .poll(async () => (await figureIn(page, 'You')) - (await figureIn(page, 'Training error')))
    .toBeCloseTo(0.06, 1);
  await commit(page);
  await expect(dock(page)).toContainText('The solver’s weights for');

  await openRound(page, { level: 'boundary', seed: 1 });
  await typeLambda(page, '0');
  await inDock(page, 'Commit and reveal').click();
  await expect(dock(page).getByRole('alert')).toContainText('Nothing was committed');
  await expect(page.getByTestId('truth')).toHaveCount(0);
  await typeLambda(page, '0.001');
  await commit(page);
  await expect(page.getByTestId('truth')).toHaveAttribute('d', /^M.*L/);

  await inDock(page, 'Next level').click();
  await expect(page.getByRole('rowheader', { name: /^feature/ }).first()).toBeVisible();
  await expect(page.getByText('True weight')).toHaveCount(0);
  await commit(page);
  await expect(page.getByText('True weight', { exact: true })).toBeVisible();

  await inDock(page, 'Free play').click();
  await expect(readout(page, 'Diagnosis')).toHaveText('Overfitting');
});
