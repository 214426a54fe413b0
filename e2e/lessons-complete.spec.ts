import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLesson } from '#contract/lessons/read.ts';
import { ROOT } from '../scripts/launcher/programs.ts';
import { expect, test } from './support/app.ts';
import { PLAYS, pressOn } from './support/lesson-deeds.ts';
import { dock, inDock } from './support/lessons.ts';

const FOLDER = join(ROOT, 'assets/lessons');
const LESSONS = readdirSync(FOLDER).map((name) => readLesson(readFileSync(join(FOLDER, name), 'utf8')));

test.use({ viewport: { width: 1024, height: 700 } });

/** The start of a text, up to its first mark or number. */
const opening = (text) => text.split(/[[{*\n]/)[0].trim();

/** Wrong, with the words that should meet it, and then right. An option goes by its place. */
function answersTo({ title, question: { options } }) {
  if (!options) return PLAYS[title].typed;
  const wrong = options.findIndex(({ right }) => !right);
  return [wrong, opening(options[wrong].feedback), options.findIndex(({ right }) => right)];
}

async function give(page, answer) {
  if (typeof answer === 'number') await pressOn(dock(page).getByRole('radio').nth(answer), 'Space');
  else await dock(page).getByRole('textbox').fill(answer);
  await page.keyboard.press('Enter');
}

async function play(page, step) {
  const next = inDock(page, 'Next');
  const [wrong, feedback, right] = answersTo(step);
  await expect(dock(page).getByRole('heading', { name: step.title, exact: true })).toBeFocused();
  await give(page, wrong);

  if (step.task) {
    await pressOn(inDock(page, 'Check'), 'Enter');
    await expect(dock(page).getByRole('status', { name: 'Check' })).toContainText('Not yet.');
    await PLAYS[step.title].deed(page);
    await expectLabInView(page);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(dock(page)).toContainText('Not what you predicted.');
  }
  await expect(dock(page)).toContainText(feedback);
  await expect(next).toBeHidden();

  await give(page, right);
  await expect(next).toBeVisible();
  await expect(dock(page)).not.toContainText(/undefined|NaN|[{}[\]*]/);
  await page.screenshot({
    path: `/tmp/ls/s-${String(LESSONS.flatMap((l) => l.steps).indexOf(step)).padStart(2, '0')}.png`,
  }); // SHOT
  await pressOn(next, 'Enter');
}

async function expectLabInView(page) {
  for (const name of ['Experiment', 'Results and penalty'])
    await expect(page.getByRole('region', { name, exact: true })).toBeInViewport({ ratio: 0.99 });
}

for (const [index, { title, steps }] of LESSONS.entries()) {
  test(`lesson ${index + 1} can be completed by keyboard, and wrong answers do not pass`, async ({
    page,
  }) => {
    await page.keyboard.press('l');
    await pressOn(dock(page).getByRole('button', { name: `${index + 1}. ${title}` }), 'Enter');
    for (const step of steps) await test.step(step.title, () => play(page, step));
    await expect(dock(page).getByRole('heading', { name: 'Lesson complete' })).toBeFocused();
  });
}
