import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import { HAND_INS } from '#contract/saved/fixtures/hand-ins.ts';
import { readWork } from '#contract/saved/format.ts';
import {
  button,
  choosePenalty,
  dragBy,
  lambdaField,
  openLab,
  openPanel,
  point,
  readout,
  setPointCount,
  typeLambda,
} from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolationsInBothThemes } from './support/axe.ts';
import { autosaved, openFile, pickInFileMenu, saveAs } from './support/files.ts';
import { evaluateInWindow, killRenderer } from './support/launch.ts';
import { pressOn } from './support/lesson-keys.ts';
import { playStep } from './support/lesson-play.ts';
import { dock, giveAnswer, inDock, openLesson, toggleLessons } from './support/lessons.ts';

const dialog = (page) => page.getByRole('dialog');
const note = (page) => page.getByRole('button', { name: /Is that a bug\?/ });

/** Leaves λ = 0.25 in free play, and 0.001 on screen in the first step of a lesson. */
async function playThenLearn(page) {
  await typeLambda(page, '0.25');
  await toggleLessons(page);
  await openLesson(page, 'Ridge regression');
  await expect(lambdaField(page)).toBeHidden();
  await giveAnswer(page, 'It will fall');
  await typeLambda(page, '0.001');
}

async function raiseLambdaUntilAWeightGrows(page) {
  await typeLambda(page, '1e-10');
  await expect(readout(page, 'Validation error')).toHaveText('0.571');
  await typeLambda(page, '5e-5');
  await expect(readout(page, 'Validation error')).toHaveText(/^0\.1/);
}

test('the glossary holds back what would answer the question, until it is answered', async ({ page }) => {
  await toggleLessons(page);
  await openLesson(page, 'The lasso');
  await inDock(page, /^Step 2/).click();
  await inDock(page, 'lasso').click();
  await expect(dialog(page)).toContainText('absolute values');
  await expect(dialog(page)).not.toContainText('zero');
  await button(page, 'Show the whole glossary').click();
  await expect(
    dialog(page)
      .getByRole('definition')
      .filter({ hasText: /lasso.*exactly zero/ }),
  ).toHaveCount(0);
  await page.keyboard.press('Escape');
  await giveAnswer(page, 'Make some exactly zero');
  await inDock(page, 'lasso').click();
  await expect(dialog(page)).toContainText('exactly zero');
});

test('a chart that holds the answer waits for the prediction, and is never hidden in free play', async ({
  page,
}) => {
  const chart = page.getByText('Their sum', { exact: true });
  const cover = page.getByText('This chart appears once you have answered.');
  await openPanel(page, 'Bias–variance');
  await toggleLessons(page);
  await openLesson(page, 'Bias and variance');
  await inDock(page, /^Step 2/).click();
  await expect(cover).toBeVisible();
  await expect(chart).toBeHidden();
  await giveAnswer(page, 'Lower both bias and variance');
  await expect(chart).toBeVisible();
  await inDock(page, /^Step 4/).click();
  await expect(cover).toBeVisible();
  await inDock(page, 'Free play').click();
  await expect(chart).toBeVisible();
});

test('the Table lab explains its scores where there is no panel', async ({ page }) => {
  const meaning = page.getByText('the mean of the squared residuals.');
  await toggleLessons(page);
  await openLesson(page, 'Multicollinearity');
  await expect(meaning).toBeInViewport();
  await inDock(page, /^Step 3/).click();
  await page.getByRole('tabpanel', { name: 'Paths' }).waitFor();
  await expect(meaning).toBeHidden();
});

test('a list that is refused says why in plain sight, and so does Check', async ({ page }) => {
  await toggleLessons(page);
  await openLesson(page, 'Choosing λ');
  await inDock(page, /^Step 2/).click();
  await giveAnswer(page, 'Try smaller values too');
  await page
    .getByRole('textbox', { name: 'Values of λ to try' })
    .fill('1e-8 1e-7 1e-6 1e-5 1e-4 0.001 0.01 0.1 1');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(dock(page).getByRole('status', { name: 'Check' })).toContainText('List 2 to 8 values');
  await expect(page.getByRole('alert').filter({ hasText: 'List 2 to 8' })).toBeInViewport({ ratio: 1 });
});

test('a step says when its figures are no longer those on screen', async ({ page }) => {
  const isOld = dock(page).getByText('as it was before your latest changes');
  await playThenLearn(page);
  await expect(dock(page)).toContainText(/As the step began\s+Here is the overfitted curve/);
  await inDock(page, 'Check').click();
  await dock(page).getByText('Not what you predicted.').waitFor();
  await giveAnswer(page, 'It will rise');
  await inDock(page, 'Next').waitFor();
  await expect(isOld).toBeHidden();
  await typeLambda(page, '5');
  await expect(isOld).toBeVisible();
});

test(
  'an autosave of format 1 comes back with its lessons as they were',
  { tag: '@both' },
  async ({ page }) => {
    const text = await HAND_INS.find(({ name }) => name.startsWith('part-done')).text();
    await page.evaluate((text) => window.host.store.write('work.shrinkbox', new Blob([text])), text);
    await page.reload();
    await toggleLessons(page);
    await expect(inDock(page, 'Noisy data 1 of 2')).toBeVisible();
    await inDock(page, '2. Ridge regression 2 of 5').click();
    await expect(inDock(page, /^Step 3/)).toHaveAttribute('aria-current', 'step');
    await giveAnswer(page, 'Fall, then rise');
    await inDock(page, /^Step 4/).click();
    await giveAnswer(page, 'A flat line at zero');
    await expect
      .poll(async () => (await autosaved(page)).lessons[0].steps.map(({ first }) => first?.option))
      .toEqual(['fall', null, 'rise', 'zero', undefined]);
  },
);

test.describe('free play', () => {
  test(
    'is one click away, with its undo history, and the lesson has its own',
    { tag: '@both' },
    async ({ page }) => {
      await playThenLearn(page);
      await button(page, 'Undo').click();
      await expect(lambdaField(page)).toHaveValue('0');
      await expect(button(page, 'Undo')).toBeDisabled();
      await inDock(page, 'Free play').click();
      await expect(lambdaField(page)).toHaveValue('0.25');
      await expect(page.getByRole('tablist', { name: 'Labs' })).toBeVisible();
      await button(page, 'Undo').click();
      await expect(lambdaField(page)).toHaveValue('0');
    },
  );

  test(
    'is what is saved in mid-lesson, with the first answer',
    { tag: '@main' },
    async ({ page, running }) => {
      await playThenLearn(page);
      await inDock(page, /^Step 1/).click();
      await giveAnswer(page, 'It will rise');
      const { path, bytes } = await saveAs(running);
      const { experiment, lessons } = await readWork(new Blob([bytes]));
      expect(experiment.curve.dial.lambda).toBe(0.25);
      expect(lessons[0].steps[0]).toMatchObject({
        first: { answer: 'It will fall', isRight: false },
        isDone: false,
      });

      await typeLambda(page, '1e-6');
      await inDock(page, 'Check').click();
      await inDock(page, 'Next').click();
      await openFile(page, path);
      await button(page, 'Open without saving').click();
      await expect(lambdaField(page)).toHaveValue('0.25');
      await expect(inDock(page, '2. Ridge regression')).toBeVisible();
    },
  );

  test(
    'comes back after a crash in mid-lesson',
    { tag: ['@desktop', '@long'] },
    async ({ page, app, running }) => {
      await playThenLearn(page);
      await expect.poll(async () => (await autosaved(page))?.lessons ?? []).toHaveLength(1);
      await killRenderer(app);
      const lambda = 'document.querySelector(\'[aria-label="Lambda value"]\')?.value';
      await expect.poll(() => evaluateInWindow(app, lambda)).toBe('0.25');
      const work = 'host.store.read("work.shrinkbox").then((file) => file.text())';
      expect(await evaluateInWindow(app, work)).toContain('It will fall');
      running.takeErrors();
    },
  );

  test('and the answers are cleared for a new learner', async ({ page }) => {
    await playThenLearn(page);
    await pickInFileMenu(page, 'New learner…');
    await Promise.all([page.waitForEvent('load'), button(page, 'Clear without saving').click()]);
    await expect(dock(page)).toBeHidden();
    await expect(lambdaField(page)).toHaveValue('0');
    await typeLambda(page, '0.5');
    await expect
      .poll(() => autosaved(page))
      .toMatchObject({ lessons: [], experiment: { curve: { dial: { lambda: 0.5 } } } });
  });
});

test('shortcuts and the mouse cannot work a control that the step leaves out', async ({ page }) => {
  await toggleLessons(page);
  await openLesson(page, 'Ridge regression');
  await expect(readout(page, 'Validation error')).toHaveText('26.7');
  for (const key of ['1', ']', 'n']) await page.keyboard.press(key);
  await dragBy(point(page, 'Training', 7), 0, 40);
  await expect(button(page, 'Undo')).toBeDisabled();
  await giveAnswer(page, 'It will rise');
  await page.keyboard.press(']');
  await expect(button(page, 'Undo')).toBeEnabled();
});

test('each term in each lab opens its own entry in the glossary', { tag: '@both' }, async ({ page }) => {
  const titles = new Set();
  await typeLambda(page, '0.001');
  await button(page, 'Objective').waitFor();
  for (const lab of ['Curve', 'Boundary', 'Geometry', 'Table', 'Other cures']) {
    await openLab(page, lab);
    await readout(page, 'Training error').waitFor();
    for (const link of await page.locator('span[aria-haspopup="dialog"]').all()) {
      await link.press('Enter');
      titles.add(await dialog(page).getByRole('heading').innerText());
      await page.keyboard.press('Escape');
      await expect(page.locator('dialog')).toHaveCount(0);
      await expect(link).toBeFocused();
    }
  }
  expect([...titles]).toEqual(
    expect.arrayContaining(['Validation error', 'L2 norm', 'L1 norm', 'Budget (constraint)', 'R²']),
  );
  expect(titles).not.toContain('Glossary');

  await choosePenalty(page, 'L1 (lasso)');
  await page.getByRole('radio', { name: 'L1 (lasso)' }).press('g');
  await expect(dialog(page)).toContainText('least absolute shrinkage');
  await button(page, 'Show the whole glossary').click();
  await expect(page.getByRole('textbox', { name: 'Search the glossary' })).toBeFocused();
  await page.keyboard.type('batch normalization');
  await expect(dialog(page).getByRole('term')).toHaveText(['Batch normalisation']);
});

test.describe('“Is that a bug?”', () => {
  test('appears when a zero comes back, and not on the way down', async ({ page }) => {
    await choosePenalty(page, 'L1 (lasso)');
    await typeLambda(page, '0.002');
    await expect(readout(page, 'Validation error')).toHaveText(/^0\.1/);
    await typeLambda(page, '1e-4');
    await expect(readout(page, 'Validation error')).toHaveText('0.145');
    await expect(note(page)).toBeHidden();
    await typeLambda(page, '0.002');
    await note(page).click();
    await expect(dialog(page)).toContainText(
      'At λ = 1e-4 the weight of x⁵ was exactly 0. At λ = 0.002 it is 12.0.',
    );
  });

  test('is silent in a lesson, for the same moves that bring it in free play', async ({ page }) => {
    await raiseLambdaUntilAWeightGrows(page);
    await expect(note(page)).toBeVisible();
    await toggleLessons(page);
    await openLesson(page, 'Ridge regression');
    await giveAnswer(page, 'It will rise');
    await raiseLambdaUntilAWeightGrows(page);
    await inDock(page, 'Check').click();
    await inDock(page, 'Next').waitFor();
    await expect(note(page)).toBeHidden();
  });

  test('appears when the error has no dip, and not when it has one', async ({ page }) => {
    await openPanel(page, 'Choose λ');
    await expect(readout(page, 'Best λ')).toHaveText(/\d/);
    await expect(note(page)).toBeHidden();
    await page.getByRole('slider', { name: 'Degree' }).fill('5');
    await setPointCount(page, 100);
    await expect(note(page)).toContainText('no dip');
  });
});

test(
  'axe passes the list, each kind of step, the glossary and a note',
  { tag: '@long' },
  async ({ page }) => {
    const passes = async (shown) => {
      await shown.waitFor();
      expect(await axeViolationsInBothThemes(page)).toEqual([]);
    };
    await toggleLessons(page);
    await passes(inDock(page, 'Glossary'));
    await inDock(page, 'Glossary').click();
    await passes(dialog(page));
    await page.keyboard.press('Escape');

    await openLesson(page, 'Ridge regression');
    await inDock(page, 'penalty').click();
    await passes(dialog(page));
    await page.keyboard.press('Escape');
    await inDock(page, 'Hint').click();
    await passes(dock(page).getByRole('note'));
    await giveAnswer(page, 'It will fall');
    await inDock(page, 'Check').click();
    await passes(dock(page).getByText('Not yet.'));
    await typeLambda(page, '5e-5');
    await expect(dock(page)).toContainText('When you last checked');
    await inDock(page, 'Check').click();
    await passes(dock(page).getByText('Not what you predicted.'));
    await giveAnswer(page, 'It will rise');
    await passes(inDock(page, 'Next'));
    await inDock(page, 'Next').click();
    await giveAnswer(page, '7');
    await passes(dock(page).getByText('too high'));
    await inDock(page, /^Step 5/).click();
    await giveAnswer(page, 'Her curve would be lower than her points');
    await inDock(page, 'Next').click();
    await passes(inDock(page, 'Go to step 2'));

    await inDock(page, 'Free play').click();
    await raiseLambdaUntilAWeightGrows(page);
    await passes(note(page));
    await note(page).click();
    await passes(dialog(page));
  },
);

test.describe('at 200% zoom, with reduced motion', () => {
  test.use({ viewport: { width: 1024, height: 700 } });

  test(
    'a step can be done, with no animation and no scrolling sideways',
    { tag: '@desktop' },
    async ({ page, app }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await app.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(2),
      );
      await page.waitForFunction(() => innerWidth === 512);
      await page.keyboard.press('l');
      await pressOn(inDock(page, '2. Ridge regression'), 'Enter');
      await playStep(page, LESSONS[1].steps[0], async () => {
        await expect(page.locator(':focus')).toBeInViewport();
        const overflow = await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
        expect([overflow, await page.evaluate(() => document.getAnimations().length)]).toEqual([0, 0]);
      });
    },
  );
});
