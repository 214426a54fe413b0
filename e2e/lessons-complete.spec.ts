import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import { expect, test } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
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

for (const [index, { title, steps, textbook }] of LESSONS.entries()) {
  const number = index + 1;
  test(
    `lesson ${number} can be completed by keyboard, and wrong answers and undone tasks do not pass`,
    { tag: ON_BOTH_EDITIONS.includes(number) ? '@main' : '@long' },
    async ({ page }) => {
      test.slow(steps[0].start.lab === 'cures', 'It trains networks.');
      const fits = async (at) =>
        void (at === 'tried' && (await expect.poll(() => scrolling(page)).toEqual([])));
      await page.keyboard.press('l');
      await pressOn(dock(page).getByRole('button', { name: `${number}. ${title}` }), 'Enter');
      expect(await hasMathFont(page), 'the font waits until it is needed').toBe(false);
      for (const step of steps) {
        const play = () => test.step(step.title, () => playStep(page, step, fits));
        expect.soft(await labelsNotSeen(page, step, play), `labels in “${step.title}”`).toEqual([]);
      }
      await expect(dock(page).getByRole('heading', { name: 'Lesson complete' })).toBeFocused();
      await expect(dock(page).locator('math')).toHaveCount(textbook.formulas.length);
      await expect(dock(page).getByRole('code')).toContainText('sklearn');
      await expect.poll(() => hasMathFont(page)).toBe(true);
      expect(await clippedFormulas(page)).toEqual([]);
      if (number === 1) expect(await axeViolations(page)).toEqual([]);
    },
  );
}
