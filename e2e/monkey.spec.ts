import { button, openLab } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { openFile, saveAs } from './support/files.ts';
import { Monkey } from './support/monkey.ts';

test.use({ reducedMotion: 'no-preference' });

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const LABS = ['Curve', 'Boundary', 'Geometry', 'Table', 'Other cures'];

/** Each lab in turn is the start of an equal share of the actions. */
async function play(running, monkey, actions) {
  const share = actions / LABS.length;
  for (let action = 0; action < actions; action++) {
    if (action % share === 0) {
      await calmDown(running.page);
      await openLab(running.page, LABS[action / share]);
    }
    await monkey.act();
    const markup = await running.page.evaluate(
      () => /.{0,200}\b(NaN|Infinity|\[object Object)\b.{0,80}/.exec(document.body.innerHTML)?.[0],
    );
    if (markup) throw new Error(`After action ${action} the page holds: ${markup}`);
    const errors = running.takeErrors();
    if (errors.length > 0) throw new Error(`After action ${action}: ${errors.join('\n')}`);
  }
}

/** Closes whatever is open, and stops whatever is playing. */
async function calmDown(page) {
  for (let layer = 0; layer < 4; layer++) await page.keyboard.press('Escape');
  // A lesson or a challenge may hide the labs.
  if (await button(page, 'Free play').isVisible()) await button(page, 'Free play').click();
  for (const lab of ['Geometry', 'Curve']) await openLab(page, lab);
}

/** The lab's readouts, its figures in words, its tables, and the curve or boundary. */
const pictureOf = (page) =>
  page.locator('main').evaluate((main) => ({
    isUpdating: main.querySelector('[aria-busy=true]') !== null,
    words: [...main.querySelectorAll('output, figure > p[hidden], [role=table] [role=row], td')].map(
      (element) => element.textContent,
    ),
    curve: main.querySelector('[data-testid=curve], [data-testid=boundary]')?.getAttribute('d'),
  }));

/** Opens the final state in a new app, which has fitted nothing else, and compares every lab. */
async function expectFreshPicture(running, launch) {
  await calmDown(running.page);
  const { path } = await saveAs(running);
  const fresh = await launch();
  await openFile(fresh.page, path);
  for (const lab of LABS) {
    for (const { page } of [running, fresh]) await openLab(page, lab);
    await expect(async () => {
      const picture = await pictureOf(running.page);
      expect(picture).toEqual({ ...(await pictureOf(fresh.page)), isUpdating: false });
      expect(picture.words.length).toBeGreaterThan(2);
    }, lab).toPass({ timeout: 30_000 });
  }
  await fresh.close();
  expect(fresh.takeErrors()).toEqual([]);
}

test(
  'random actions break nothing, and leave the picture of a fresh fit',
  { tag: '@long' },
  async ({ running, launch }) => {
    test.setTimeout(600_000);
    await play(running, new Monkey(running.page, SEED), 400);
    await expectFreshPicture(running, launch);
  },
);

// In stages on one app, because Playwright slows down with every call that a single test makes.
test.describe.serial('20,000 random actions', { tag: '@soak' }, () => {
  const STAGES = 20;
  const readings = [];
  let running, monkey, devtools;

  test.beforeAll(async ({ launch }) => {
    running = await launch();
    monkey = new Monkey(running.page, SEED + 1);
    devtools = await running.page.context().newCDPSession(running.page);
  });
  test.afterAll(() => running.close());

  for (let stage = 1; stage <= STAGES; stage++) {
    test(`break nothing in thousand ${stage}`, async () => {
      test.setTimeout(600_000);
      const { app, page } = running;
      await play(running, monkey, 1000);
      if (stage === STAGES) return;
      await calmDown(page);
      await button(page, 'Reset this lab').click();
      await devtools.send('HeapProfiler.collectGarbage');
      readings.push({
        pageHeap: Math.round((await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 10),
        mainAndWorker: Math.round((await app.evaluate(() => process.memoryUsage.rss())) / 2 ** 10),
        nodes: (await devtools.send('Memory.getDOMCounters')).nodes,
      });
      console.log(readings.at(-1));
    });
  }

  test('leave memory flat', () => {
    // The first 4,000 actions warm up. A leak would lift even the lowest of the late readings.
    for (const key of Object.keys(readings[0])) {
      const values = readings.map((reading) => reading[key]);
      expect(Math.min(...values.slice(-5)), key).toBeLessThan(1.15 * Math.max(...values.slice(3, 8)));
    }
  });

  test('leave the picture of a fresh fit', ({ launch }) => expectFreshPicture(running, launch));
});
