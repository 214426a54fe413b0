// Visits every screen. It finds things by role and by order, never by their words, so it works in any language.
import type { Locator, Page } from 'playwright';
import { LEVEL_IDS } from '#contract/challenge/levels.ts';
import { SCENARIOS } from '#contract/table.ts';
import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import { assignmentTour } from './assignment-tour.ts';

/** Called on each screen once it has settled. It may resize the page. */
export type Look = (screen: string) => Promise<void>;
export type Tour = (page: Page, look: Look) => Promise<void>;

const QUIET_MS = 120;

/** Waits until the worker has answered, and nothing has changed for a moment. */
async function settle(page: Page): Promise<void> {
  await page.evaluate(async (quietMs) => {
    let changedAt = performance.now();
    const observer = new MutationObserver(() => (changedAt = performance.now()));
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    const waiting =
      '[aria-busy="true"], .pending:not(:has(*)), main:not(:has(output)), aside:not(:has(button))';
    do await new Promise(requestAnimationFrame);
    while (performance.now() - changedAt < quietMs || document.querySelector(waiting));
    observer.disconnect();
  }, QUIET_MS);
}

const settling =
  (tour: Tour): Tour =>
  (page, look) =>
    tour(page, async (screen) => {
      // Away from anything that would show a tooltip.
      await page.mouse.move(0, 0);
      await settle(page);
      await look(screen);
    });

const region = (page: Page, name: string): Locator => page.locator(`[data-region="${name}"]`);
const toolbar = (page: Page): Locator => page.locator('.toolbar');
const panelTabs = (page: Page): Locator => region(page, 'panel').getByRole('tab');
const menuButtons = (within: Locator): Locator => within.locator('button[popovertarget]');
const openMenu = (page: Page): Locator => page.locator('[popover="auto"]:popover-open');

async function openLab(page: Page, index: number): Promise<void> {
  await page.locator('header').getByRole('tab').nth(index).click();
  await settle(page);
}

async function menus(within: Locator, look: Look): Promise<void> {
  for (const button of await menuButtons(within).all()) {
    await button.click();
    await look(`menu ${await button.innerText()}`);
    await within.page().keyboard.press('Escape');
  }
}

/** Each option of a group of radio buttons, ending on the first. */
async function options(group: Locator, look: Look): Promise<void> {
  for (const radio of (await group.getByRole('radio').all()).reverse()) {
    await radio.check();
    await look(await radio.locator('..').innerText());
  }
}

/** With the region's chart in the large place. */
async function enlarged(page: Page, name: string, look: Look): Promise<void> {
  const swap = region(page, name).locator('figure .swap');
  if (!(await swap.isVisible())) return;
  await swap.click();
  await look(`${name} enlarged`);
  await swap.click();
}

const under =
  (look: Look, outer: string): Look =>
  (inner) =>
    look(`${outer} › ${inner}`);

async function choosing(panel: Locator, look: Look): Promise<void> {
  const method = panel.getByRole('combobox').first();
  await menus(panel, look);
  await method.selectOption('contest');
  await panel.getByRole('textbox').fill('0 1e-6 1e-5 1e-4 0.001 0.01 0.1 1');
  await panel.getByRole('textbox').press('Enter');
  await look('a contest of eight');
  await method.selectOption('cross-validation');
  await panel.locator('[data-term="fold"] button').last().click();
  await panel.locator('[data-term="test-error"] button').click();
  await look('cross-validation, a fold and the test');
}

async function panels(page: Page, look: Look): Promise<void> {
  const panel = region(page, 'panel').getByRole('tabpanel');
  for (const tab of await panelTabs(page).all()) {
    await tab.click();
    await settle(page);
    const inPanel = under(look, await tab.innerText());
    const group = panel.getByRole('radiogroup').first();
    if (await group.isVisible()) await options(group, inPanel);
    else await inPanel('open');
    if (await panel.locator('[data-term="test-error"]').isVisible()) await choosing(panel, inPanel);
    await enlarged(page, 'panel', inPanel);
  }
}

/** What every lab has. It leaves the elastic net chosen, which has the most controls. */
async function frame(page: Page, look: Look): Promise<void> {
  await look('opening');
  await menus(toolbar(page), look);
  await enlarged(page, 'upper', look);
  await page.keyboard.press('3');
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press(']');
  await look('elastic net');
  const views = toolbar(page).getByRole('radiogroup');
  if (await views.isVisible()) await options(views, look);
  await panels(page, look);
}

async function scenarios(page: Page, look: Look): Promise<void> {
  const entries = openMenu(page).locator('button[aria-current]');
  for (let index = 0, count = 1; index < count; index++) {
    await menuButtons(toolbar(page)).first().click();
    await entries.first().waitFor();
    count = await entries.count();
    const inScenario = under(look, (await entries.nth(index).getAttribute('aria-label')) ?? '');
    await entries.nth(index).click();
    await settle(page);
    await options(toolbar(page).getByRole('radiogroup'), inScenario);
  }
}

async function dialog(page: Page, look: Look, name: string): Promise<void> {
  await page.locator('dialog[open]').waitFor();
  await look(name);
  await page.keyboard.press('Escape');
  await page.locator('dialog[open]').waitFor({ state: 'hidden' });
}

const LAB_TOURS: Record<string, Tour> = {
  async 'the menus and dialogs'(page, look) {
    await menus(page.locator('header'), look);
    for (const [key, name] of Object.entries({ '?': 'help', g: 'glossary' })) {
      await page.keyboard.press(key);
      await dialog(page, look, name);
    }
    for (const tool of await region(page, 'upper').locator('.tools button').all()) {
      await tool.click();
      await dialog(page, look, (await tool.getAttribute('aria-label')) ?? '');
    }
    await page.keyboard.press('l');
    await look('the list of lessons');
    await menus(page.locator('aside'), look);
  },
  'the Curve lab': frame,
  async 'the other axes'(page, look) {
    const panel = region(page, 'panel');
    await page.keyboard.press('1');
    for (const tab of [0, 1]) {
      await panelTabs(page).nth(tab).click();
      const axes = openMenu(page).getByRole('radio');
      // The longest names, and the most notes.
      for (const axis of [3, 5, 6]) {
        await menuButtons(panel.getByRole('figure')).click();
        await axes.nth(axis).check();
        await look(`panel ${tab + 1}, the menu at axis ${axis + 1}`);
        await page.keyboard.press('Escape');
        await look(`panel ${tab + 1}, axis ${axis + 1}`);
      }
    }
  },
  async 'the curves of the prior and the posterior'(page, look) {
    await panelTabs(page).last().click();
    await options(region(page, 'panel').getByRole('radiogroup'), under(look, 'no penalty'));
    for (let presses = 0; presses < 9; presses++) await page.keyboard.press(']');
    await options(region(page, 'panel').getByRole('radiogroup'), look);
  },
  async 'the Boundary lab'(page, look) {
    await openLab(page, 1);
    // Three classes and a pinned fit have the most on screen.
    await menuButtons(toolbar(page)).first().click();
    await openMenu(page).getByRole('radio').last().check();
    await page.keyboard.press('Escape');
    await menuButtons(toolbar(page)).nth(2).click();
    await openMenu(page).getByRole('button').click();
    await page.keyboard.press('Escape');
    await region(page, 'hero').getByRole('radio').nth(1).check();
    await look('the brush');
    await region(page, 'hero').locator('g.training path').first().focus();
    await look('a selected point');
    await frame(page, look);
  },

  async 'the Geometry lab'(page, look) {
    await openLab(page, 2);
    await frame(page, look);
  },
  async 'the Table lab'(page, look) {
    await openLab(page, 3);
    await scenarios(page, look);
    // The last scenario is a classifier, which has the most on screen.
    await region(page, 'upper').locator('button').first().click();
    await frame(page, under(look, 'pinned'));
    await toolbar(page).getByRole('radio').nth(1).check();
    await enlarged(page, 'panel', under(look, 'pinned fit'));
  },
  async 'a table’s split and products'(page, look) {
    await openLab(page, 3);
    await menuButtons(toolbar(page)).first().click();
    // Two classes, whose names are short enough for a phone to show two of.
    await openMenu(page)
      .locator('button[aria-current]')
      .nth(Object.keys(SCENARIOS).indexOf('classes'))
      .click();
    await toolbar(page).getByRole('radio').nth(2).check();
    await region(page, 'hero').getByRole('checkbox').check();
    await options(region(page, 'hero').getByRole('radiogroup'), under(look, 'no validation set'));
    await menuButtons(toolbar(page)).nth(1).click();
    await openMenu(page).getByRole('checkbox').last().check();
    await page.keyboard.press('Escape');
    await page.keyboard.press(']');
    await options(toolbar(page).getByRole('radiogroup'), under(look, 'squares and products'));
  },
  async 'three classes in the Table lab'(page, look) {
    await openLab(page, 3);
    await menuButtons(toolbar(page)).first().click();
    await openMenu(page)
      .locator('button[aria-current]')
      .nth(Object.keys(SCENARIOS).indexOf('penguins'))
      .click();
    await toolbar(page).locator('select:visible').first().selectOption('species');
    await settle(page);
    await options(toolbar(page).getByRole('radiogroup'), look);
  },
  async 'a table’s predictions'(page, look) {
    await openLab(page, 3);
    // Two classes has the longest prediction, Rent the longest names and units, and Twin columns the fewest.
    for (const scenario of ['classes', 'rent', 'twins']) {
      await menuButtons(toolbar(page)).first().click();
      await openMenu(page)
        .locator('button[aria-current]')
        .nth(Object.keys(SCENARIOS).indexOf(scenario))
        .click();
      await menuButtons(toolbar(page)).nth(1).click();
      await openMenu(page).getByRole('button').last().click();
      await page.keyboard.press(']');
      await look(`a new case of ${scenario}`);
    }
    const names = await region(page, 'hero')
      .getByRole('rowheader')
      .evaluateAll((all) => all.slice(1).map((name) => name.ariaLabel));
    const rows = [names, names.map(() => '1'), names.map((_, place) => (place === 0 ? '' : '2'))];
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      region(page, 'hero').getByRole('button').nth(1).click(),
    ]);
    await chooser.setFiles({ name: 'νέα.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
    await page.locator('dialog[open] :is([role="table"], [role="alert"])').waitFor();
    await dialog(page, look, 'a file of new rows');
  },
  async 'the Table lab’s comparisons'(page, look) {
    const panel = region(page, 'panel').getByRole('tabpanel');
    await openLab(page, 3);
    await menuButtons(toolbar(page)).first().click();
    await openMenu(page)
      .locator('button[aria-current]')
      .nth(Object.keys(SCENARIOS).indexOf('houses'))
      .click();
    await panelTabs(page).first().click();
    await panel.getByRole('combobox').first().selectOption('cross-validation');
    await page.keyboard.press(']');
    await panelTabs(page).last().click();
    await panel.getByRole('slider').first().fill('2');
    await options(panel.getByRole('radiogroup'), look);
    await panel.getByRole('radio').last().check();
    await panel.locator('[data-term="test-error"] button').click();
    await look('with the test');
    await menus(panel, look);
    await enlarged(page, 'panel', look);
  },
  async 'the editor'(page, look) {
    const dock = page.locator('aside');
    await page.keyboard.press('l');
    await menuButtons(dock).click();
    await openMenu(page).getByRole('button').nth(3).click();
    await dock.locator('button[aria-describedby]').first().click();
    await look('a new assignment');
    for (const kind of [0, 1, 2]) {
      await dock.locator('.add > button[popovertarget]').click();
      if (kind === 0) await look('the kinds of answer');
      await openMenu(page).getByRole('button').nth(kind).click();
      const step = dock.getByRole('listitem').nth(kind);
      await step.locator('input[type="text"]').first().fill(`Βήμα ${kind}`);
      await step.getByRole('checkbox').first().check();
      await step.locator('summary').click();
      await look(`a step of kind ${kind}`);
    }
    await menuButtons(dock.locator('.amount')).click();
    await look('the measures');
    await page.keyboard.press('Escape');
    await dock.getByRole('button').first().click();
    await dock.getByRole('listitem').first().waitFor();
    await look('the drafts');
  },
  async 'the challenge'(page, look) {
    const dock = page.locator('aside');
    // The same rounds at every run.
    await page.evaluate(() => void (Math.random = () => 0.25));
    await page.keyboard.press('l');
    await dock.getByTestId('challenge').click();
    await dock.locator('ol').waitFor();
    await look('the levels');
    // Weights by hand, and the level of each lab that has the most controls.
    for (const level of ['by-hand', 'scarce', 'blurred', 'units'] as const) {
      await dock.getByRole('listitem').nth(LEVEL_IDS.indexOf(level)).click();
      await dock.getByRole('code').waitFor();
      await settle(page);
      if (level !== 'by-hand') {
        await page.keyboard.press('3');
        for (let presses = 0; presses < 6; presses++) await page.keyboard.press(']');
        await panelTabs(page).first().click();
      }
      await look(level);
      await dock.locator('button.primary').click();
      await dock.getByRole('group').waitFor();
      await look(`${level}, revealed`);
      await dock.getByRole('button').first().click();
    }
    await look('the levels, with scores');
  },
  'an assignment': assignmentTour,
  async 'the Other cures lab'(page, look) {
    await openLab(page, 4);
    await frame(page, look);
    await region(page, 'panel').locator('button.primary').click();
    await region(page, 'panel').getByRole('figure').waitFor({ timeout: 120_000 });
    await look('compared');
  },
};

/** Each step as it asks its question, and again once that has an answer. */
const lessonTour =
  (index: number): Tour =>
  async (page, look) => {
    const dock = page.locator('aside');
    await page.keyboard.press('l');
    await dock.getByRole('listitem').nth(index).getByRole('button').first().click();
    for (const [place, { question }] of LESSONS[index].steps.entries()) {
      await dock.getByRole('navigation').getByRole('button').nth(place).click();
      const answer = dock.locator('form input').first();
      await (question ? answer : dock.locator('button.primary')).waitFor();
      await look(`step ${place + 1}`);
      if (!question) continue;
      await (question.options ? answer.check() : answer.fill('1'));
      await answer.press('Enter');
      await look(`step ${place + 1}, answered`);
    }
  };

/** By name, such as "the Curve lab" or "lesson 3". Each starts from the opening screen, in a window 1024 px wide or more. */
export const TOURS: Record<string, Tour> = Object.fromEntries(
  [
    ...Object.entries(LAB_TOURS),
    ...LESSONS.map((_, index): [string, Tour] => [`lesson ${index + 1}`, lessonTour(index)]),
  ].map(([name, tour]) => [name, settling(tour)]),
);
