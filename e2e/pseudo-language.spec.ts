import { t } from '#contract/text.ts';
import { button, typeInto } from './support/actions.ts';
import { expect, pickMenuCommand, test } from './support/app.ts';
import { dropFile } from './support/files.ts';
import { accented, plainTextsOn, plainWordsIn, speakPseudoLanguage } from './support/pseudo-language.ts';
import { joined } from './support/table.ts';
import { TOURS } from './support/tour.ts';

const words = (id) => accented(t(id));

test.use({ viewport: { width: 1280, height: 800 } });

test.describe('in a pseudo-language', { tag: '@desktop' }, () => {
  test.beforeEach(({ page }) => speakPseudoLanguage(page));

  // One lesson has all of the player's words that another has, and a unit test finds each lesson's own.
  for (const name of Object.keys(TOURS).filter((name) => !/^lesson (?!1$)/.test(name))) {
    test(`${name}: no plain word`, { tag: '@long' }, async ({ page }) => {
      test.slow();
      const [found, tabled] = [new Set(), new Set()];
      const collect = async () => (await plainTextsOn(page)).forEach((text) => found.add(text));

      await TOURS[name](page, async (screen) => {
        // Its features are the words of English emails, in any language.
        if (screen.startsWith(words('scenario.title.spam'))) return;
        await collect();
        if (await page.locator('dialog[open], [popover="auto"]:popover-open').count()) return;
        for (const figure of await page.getByRole('figure').all()) {
          const title = await figure.getAttribute('aria-label');
          if (tabled.has(title)) continue;
          tabled.add(title);
          await figure.locator('.tools button').last().click();
          await page.getByRole('dialog').getByRole('table').waitFor();
          await collect();
          await page.keyboard.press('Escape');
        }
      });
      expect([...found]).toEqual([]);
    });
  }

  test('refusals, files and the native menu have no plain word', async ({ page, app }) => {
    const dialog = page.getByRole('dialog');
    async function check(shown) {
      await shown.first().waitFor();
      expect.soft(await plainTextsOn(page)).toEqual([]);
    }

    const labels = await app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.flatMap((menu) =>
        [menu, ...menu.submenu.items].map(({ label }) => label),
      ),
    );
    expect(labels.length).toBeGreaterThan(30);
    expect.soft(labels.flatMap(plainWordsIn)).toEqual([]);

    await pickMenuCommand(app, 'setupCode');
    await typeInto(dialog.getByRole('textbox'), '1234');
    await check(dialog.getByText(words('code.mistyped')));
    await page.keyboard.press('Escape');
    await pickMenuCommand(app, 'newLearner');
    await check(button(dialog, words('leaving.cancel')));
    await page.keyboard.press('Escape');
    await typeInto(page.locator('[data-term="lambda"]').getByRole('textbox'), '?');
    await check(page.getByRole('alert'));
    await page.keyboard.press('Escape');

    // A user's own words are in Greek here, but for the file's ending.
    const rows = Array.from({ length: 30 }, (_, i) => [
      i === 4 ? 'ένα' : 3 * i + (i % 2),
      (i * 7) % 11,
      i < 15 ? 'όχι' : 'ναι',
    ]);
    await dropFile(page, 'κενό.csv', '');
    await check(dialog.getByRole('alert'));
    await dropFile(page, 'πίνακας.csv', joined([['ώρες', 'ύπνοι', 'πέρασε'], ...rows]));
    await check(button(dialog, words('import.asMissing')));
    await dropFile(page, 'πίνακας.csv', joined([['ώρες', 'ύπνοι', 'πέρασε'], ...rows.toSpliced(4, 1)]));
    await dialog.locator('button.primary').click();
    await check(page.locator('[data-region="hero"]').getByText(words('engine.separable')));
    await dropFile(page, 'άδειο.shrinkbox', '');
    await check(page.getByText(words('cause.empty')));
  });

  test('a plain word is found in a text, a tooltip, a name and a chart', async ({ page }) => {
    await page.getByRole('figure').first().waitFor();
    await page.evaluate(() => {
      document.querySelector('main').append('Left in a text');
      document.querySelector('button').title = 'Left in a tooltip';
      document.querySelector('input').ariaLabel = 'Left in a name';
      document.querySelector('figure svg').insertAdjacentHTML('beforeend', '<text>Left in a chart</text>');
    });
    expect((await plainTextsOn(page)).sort()).toEqual([
      'Left in a chart',
      'Left in a name',
      'Left in a text',
      'Left in a tooltip',
    ]);
  });
});
