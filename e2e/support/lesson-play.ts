// Takes a built-in lesson by keyboard, making a mistake at every question and checking every task too early.
import { greatest } from 'd3-array';
import type { Page } from 'playwright';
import { expect } from 'playwright/test';
import { keyOf } from '#contract/lessons/fixtures/built-in.ts';
import type { Step } from '#contract/lessons/lesson.ts';
import { t, withDecimalMark } from '#contract/text.ts';
import { localStep } from './language.ts';
import { PLAYS } from './lesson-deeds.ts';
import { pressOn, typeOver } from './lesson-keys.ts';
import { dock, inDock } from './lessons.ts';

type Moment = 'asked' | 'not yet' | 'tried' | 'wrong' | 'done';

/** The longest stretch of a text that has no mark or number in it. */
const gistOf = (text = ''): string =>
  greatest(text.split(/\[.*?\]|\{.*?\}|\*\*|\n/), ({ length }) => length)?.trim() ?? '';

/** Wrong, with the words that should meet it, and then right. An option goes by its place. */
function answersTo(step: Step): [string | number, string, string | number] {
  const { typed } = PLAYS[keyOf(step)] ?? {};
  const { options = [], slips = [] } = localStep(step).question ?? {};
  if (typed) {
    const slip = step.question?.slips.findIndex(({ feedback }) => feedback.includes(typed[1])) ?? -1;
    expect(slip, `a slip that says “${typed[1]}”`).toBeGreaterThan(-1);
    return [withDecimalMark(typed[0]), gistOf(slips[slip].feedback), withDecimalMark(typed[2])];
  }
  const wrong = options.findIndex(({ right }) => !right);
  return [wrong, gistOf(options[wrong].feedback), options.findIndex(({ right }) => right)];
}

function give(page: Page, answer: string | number): Promise<void> {
  return typeof answer === 'number'
    ? pressOn(dock(page).getByRole('radio').nth(answer), 'Space', 'Enter')
    : typeOver(dock(page).getByRole('textbox'), answer);
}

/** `look` is called at each screen on the way. */
export async function playStep(page: Page, step: Step, look: (at: Moment) => Promise<void>): Promise<void> {
  const next = inDock(page, 'Next');
  const [wrong, feedback, right] = answersTo(step);
  await expect(dock(page).getByRole('heading', { name: localStep(step).title, exact: true })).toBeFocused();
  await inDock(page, step.task ? 'Confirm my prediction' : 'Answer').waitFor();
  await look('asked');
  await give(page, wrong);

  if (step.task) {
    await pressOn(inDock(page, 'Check'), 'Enter');
    await expect(dock(page).getByRole('status', { name: t('lessons.check') })).toContainText(
      t('lessons.notYet'),
    );
    await expect(next).toBeHidden();
    await look('not yet');
    await PLAYS[keyOf(step)].deed?.(page);
    await look('tried');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(dock(page)).toContainText(t('lessons.wrongPrediction'), { timeout: 30_000 });
  }
  await expect(dock(page)).toContainText(feedback);
  await expect(next).toBeHidden();
  await look('wrong');

  await give(page, right);
  await expect(next).toBeVisible();
  await expect(dock(page)).not.toContainText(/undefined|NaN|[{}[\]*]/);
  await look('done');
  await pressOn(next, 'Enter');
}
