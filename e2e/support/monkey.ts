// A learner with no plan: drags, keys, single and double clicks, undo, lab switches and imports, drawn from one seed.
import type { Page } from 'playwright';
import { createRandom, type Random } from '../../src-main/engine/samples/random.ts';
import { dropFile } from './files.ts';

/** Controls that lead out of the window, to the system's dialogs or the clipboard. */
const WAYS_OUT =
  /^File$|^(?!Columns|Send).*…$|Export.|Save|Print|PDF|Copy|Paste|picture|PNG|script|CSV|Lessons/;
const KEYS = [
  ...'0123[]pnd',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Home',
  'End',
  'PageDown',
  'Delete',
  'Tab',
  'Escape',
];
const TYPED = [
  '0',
  '1',
  '2',
  '7',
  '40',
  '500',
  '0.01',
  '1e-9',
  '1e-300',
  '1e300',
  '-1',
  '',
  'many',
  '0.1 1 10',
];

interface Target {
  kind: 'select' | 'field' | 'draggable' | 'button';
  x: number;
  y: number;
}

export class Monkey {
  readonly #page: Page;
  readonly #random: Random;

  constructor(page: Page, seed: number) {
    this.#page = page;
    this.#random = createRandom(seed, 'monkey');
  }

  async act(): Promise<void> {
    const { keyboard } = this.#page;
    const roll = this.#random.uniform();
    if (roll < 0.2) await keyboard.press(this.#pick(KEYS));
    else if (roll < 0.28)
      await keyboard.press(this.#pick(['ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+Shift+Z']));
    else if (roll < 0.3) await this.#import();
    else if (roll < 0.35) await this.#use(await this.#findTarget('[aria-label=Labs] [role=tab]'));
    else
      await this.#use(
        await this.#findTarget('button, input, select, [role=button], [role=slider], figure svg'),
      );
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random.uniform() * items.length)];
  }

  /** A spot on one of the matching controls that nothing covers. */
  #findTarget(selector: string): Promise<Target | undefined> {
    const rolls = Array.from({ length: 3 }, () => this.#random.uniform());
    return this.#page.evaluate(
      ({ selector, waysOut, rolls: [which, across, down] }) => {
        function spotOn(element: Element) {
          const name =
            element.getAttribute('aria-label') ??
            (element.matches('button') ? element.textContent.trim() : '');
          if (waysOut.test(name) || element.matches(':disabled, .lucide, [type=file]')) return undefined;
          const { left, top, width, height } = element.getBoundingClientRect();
          const spot = { x: left + width * (0.1 + 0.8 * across), y: top + height * (0.3 + 0.4 * down) };
          return element.contains(document.elementFromPoint(spot.x, spot.y)) ? spot : undefined;
        }
        // Hundreds of points should not crowd out the buttons.
        const left = [...document.querySelectorAll(selector)].filter(
          (element, i, all) => i % 40 < 8 || !element.matches('path') || all.length < 80,
        );
        // Hit tests are slow, so controls are drawn one at a time. What is left over of a roll is the next roll.
        let element: Element | undefined, spot: ReturnType<typeof spotOn>;
        for (let roll = which; !spot && left.length > 0; spot = spotOn(element)) {
          const place = roll * left.length;
          [element] = left.splice(Math.floor(place), 1);
          roll = (place + Math.SQRT2) % 1;
        }
        if (!element || !spot) return undefined;
        if (element instanceof HTMLSelectElement) element.focus();
        const kinds = {
          select: 'select',
          field: '[type=text]',
          button: 'button, [type=radio], [type=checkbox]',
        };
        const kind = Object.entries(kinds).find(([, match]) => element.matches(match))?.[0] ?? 'draggable';
        return { kind: kind as Target['kind'], ...spot };
      },
      { selector, waysOut: WAYS_OUT, rolls },
    );
  }

  async #use(target: Target | undefined): Promise<void> {
    const { keyboard, mouse } = this.#page;
    if (!target) return keyboard.press('Escape');
    const { kind, x, y } = target;
    if (kind === 'select') return keyboard.press(this.#pick(['ArrowUp', 'ArrowDown', 'ArrowDown']));
    if (kind !== 'field' && this.#random.uniform() < 0.2) return this.#doubleClick(x, y);
    if (kind === 'button') return mouse.click(x, y);
    if (kind === 'field') {
      await mouse.click(x, y, { clickCount: 3 });
      await keyboard.insertText(this.#pick(TYPED));
      return keyboard.press('Enter');
    }
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + 200 * this.#random.normal(), y + 150 * this.#random.normal());
    if (this.#random.uniform() < 0.1)
      await keyboard.press(this.#pick(['ControlOrMeta+z', 'Delete', 'n', '1']));
    await mouse.up();
  }

  /** The page may have changed by the second click, or may not have. */
  async #doubleClick(x: number, y: number): Promise<void> {
    const { mouse } = this.#page;
    await mouse.click(x, y);
    if (this.#random.uniform() < 0.5) await this.#page.evaluate(() => new Promise(requestAnimationFrame));
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
  }

  /** Most tables are taken at once if they can be. The rest are left open, to be played with. */
  async #import(): Promise<void> {
    await dropFile(this.#page, 'monkey.csv', this.#table());
    if (this.#random.uniform() < 0.3) return;
    await this.#page.waitForFunction(() => !document.querySelector('dialog progress'));
    await this.#use(await this.#findTarget('dialog .primary'));
  }

  /** A small table, often with something wrong in it. */
  #table(): string {
    const cell = (): string =>
      this.#random.uniform() < 0.02
        ? this.#pick(['', 'NA', 'oops', '1e308', '"'])
        : this.#random.normal().toFixed(2);
    const target = this.#pick([cell, (): string => this.#pick(['yes', 'no'])]);
    const row = (): string => [cell(), cell(), this.#pick(['red', 'blue']), target()].join(',');
    return ['a,b,colour,y', ...Array.from({ length: this.#pick([0, 1, 3, 12, 12, 30, 60]) }, row)].join('\n');
  }
}
