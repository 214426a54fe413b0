// What a learner does, in the words of the screen.
import type { Locator, Page } from 'playwright';

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

/** Tests run with reduced motion, since drawing each frame of a glide is a fifth of their cost. */
export const allowMotion = (page: Page): Promise<void> =>
  page.emulateMedia({ reducedMotion: 'no-preference' });

export const readout = (page: Page, name: string): Locator => page.getByRole('status', { name, exact: true });

/** NaN while the readout holds no number, so that a poll goes on waiting. */
export const figureIn = async (page: Page, name: string): Promise<number> =>
  parseFloat((await readout(page, name).innerText()).replace('−', '-'));

export const lambdaField = (page: Page): Locator => page.getByRole('textbox', { name: 'Lambda value' });

export async function typeInto(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.press('Enter');
}

export const typeLambda = (page: Page, text: string): Promise<void> => typeInto(lambdaField(page), text);

export const choosePenalty = (page: Page, name: string): Promise<void> =>
  page.getByRole('radio', { name, exact: true }).check();

export const openLab = (page: Page, name: string): Promise<void> =>
  page.getByRole('tablist', { name: 'Labs' }).getByRole('tab', { name }).click();

export const openPanel = (page: Page, name: string): Promise<void> =>
  page.getByRole('tablist', { name: 'Panels' }).getByRole('tab', { name }).click();

export async function inMenu(
  page: Page,
  name: string,
  act: (menu: Locator) => Promise<unknown>,
): Promise<void> {
  await button(page, name).click();
  await act(page.getByRole('group', { name, exact: true }));
  await button(page, name).click();
}

/** Of the chart in the open panel. `value` is then typed as a place on that axis. */
export async function chooseAxis(page: Page, name: string, value?: string): Promise<void> {
  const menu = page.getByRole('group', { name: 'Horizontal axis' });
  await page.getByTitle('Horizontal axis').click();
  await menu.getByRole('radio', { name }).first().check();
  if (value) await typeInto(menu.getByRole('textbox'), value);
  await page.getByTitle('Horizontal axis').click();
}

export const setPointCount = (page: Page, count: number): Promise<void> =>
  inMenu(page, 'Data', (menu) =>
    typeInto(menu.getByRole('textbox', { name: 'Number of points' }), String(count)),
  );

export const point = (page: Page, pile: 'Training' | 'Validation', number: number): Locator =>
  button(page, `${pile} point ${number}`);

export async function centreOf(element: Locator): Promise<{ x: number; y: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error('The element is not on screen.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** `midway` runs while the button is still down. */
export async function dragBy(
  element: Locator,
  right: number,
  down: number,
  midway?: () => Promise<unknown>,
): Promise<void> {
  const { mouse } = element.page();
  const { x, y } = await centreOf(element);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + right, y + down, { steps: 5 });
  await midway?.();
  await mouse.up();
}

/** `between` runs after the first click, since a person's second comes once the screen has changed. */
export async function doubleClick(
  element: Locator,
  between?: () => Promise<unknown>,
  button: 'left' | 'right' = 'left',
): Promise<void> {
  const { mouse } = element.page();
  await element.click({ button });
  await between?.();
  await mouse.down({ button, clickCount: 2 });
  await mouse.up({ button, clickCount: 2 });
}

interface Spot {
  x: number;
  y: number;
}

export interface Fingers {
  /** Each spot is one finger, in the order in which they came down. */
  down(...spots: Spot[]): Promise<unknown>;
  move(...spots: Spot[]): Promise<unknown>;
  up(): Promise<unknown>;
  /** Taps that the page takes to be 150 ms apart, however slow the machine. */
  tap(...spots: Spot[]): Promise<void>;
}

export async function fingersOn(page: Page): Promise<Fingers> {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Spot[], timestamp?: number) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  return {
    down: (...spots) => touch('touchStart', spots),
    move: (...spots) => touch('touchMove', spots),
    up: () => touch('touchEnd', []),
    async tap(...spots) {
      const start = Date.now() / 1000 - 0.15 * spots.length;
      for (const [i, spot] of spots.entries()) {
        await touch('touchStart', [spot], start + 0.15 * i);
        await touch('touchEnd', [], start + 0.15 * i + 0.05);
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
    },
  };
}
