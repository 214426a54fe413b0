import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import { expect, test } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { localLesson, shown, useLocale } from './support/language.ts';
import { pressOn } from './support/lesson-keys.ts';
import { labelsNotSeen } from './support/lesson-labels.ts';
import { playStep } from './support/lesson-play.ts';
import { dock } from './support/lessons.ts';
import { scrolling } from './support/scrolling.ts';

/** What is left of a 1024×768 screen. */
test.use({ viewport: { width: 1024, height: 700 } });

/** One of the Curve lab and one of the Table lab. */
const ON_BOTH_EDITIONS = [1, 9];

const hasMathFont = (page) =>
  page.evaluate(() => [...document.fonts].some(({ family }) => family.includes('Math')));

const clippedFormulas = (page) =>
  page.locator('math').evaluateAll((formulas) => {
    const isClipped = ({ scrollWidth, parentElement }) => scrollWidth > parentElement.clientWidth;
    return formulas.filter(isClipped).map(({ textContent }) => textContent);
  });

function testLesson(lesson, number, tag) {
  const { steps, textbook } = lesson;
  test(
    `lesson ${number} can be completed by keyboard, and wrong answers and undone tasks do not pass`,
    { tag },
    async ({ page }) => {
      test.slow(steps[0].start.lab === 'cures', 'It trains networks.');
      const fits = async (at) =>
        void (at === 'tried' && (await expect.poll(() => scrolling(page)).toEqual([])));
      await page.keyboard.press('l');
      await pressOn(
        dock(page).getByRole('button', { name: `${number}. ${localLesson(lesson).title}` }),
        'Enter',
      );
      expect(await hasMathFont(page), 'the font waits until it is needed').toBe(false);
      for (const step of steps) {
        const play = () => test.step(step.title, () => playStep(page, step, fits));
        expect.soft(await labelsNotSeen(page, step, play), `labels in “${step.title}”`).toEqual([]);
      }
      await expect(dock(page).getByRole('heading', { name: shown('Lesson complete') })).toBeFocused();
      await expect(dock(page).locator('math')).toHaveCount(textbook.formulas.length);
      await expect(dock(page).getByRole('code')).toContainText('sklearn');
      await expect.poll(() => hasMathFont(page)).toBe(true);
      expect(await clippedFormulas(page)).toEqual([]);
      if (number === 1) expect(await axeViolations(page)).toEqual([]);
    },
  );
}

LESSONS.forEach((lesson, index) =>
  testLesson(lesson, index + 1, ON_BOTH_EDITIONS.includes(index + 1) ? '@main' : '@long'),
);

// It has the longest words, and a decimal comma.
test.describe('in French', () => {
  useLocale('fr-FR');
  LESSONS.forEach((lesson, index) => testLesson(lesson, index + 1, '@long'));
});
