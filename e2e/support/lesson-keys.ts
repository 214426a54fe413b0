// Real key presses only: nothing here moves the focus by script.
import type { Locator } from 'playwright';
import { expect } from 'playwright/test';

const MOST_PRESSES = 100;

/** The key that takes the focus nearer to `target`, or null once it is there. Runs in the page. */
function keyTowards(target: HTMLInputElement): string | null {
  const focused = document.activeElement as HTMLInputElement;
  if (focused === target) return null;
  if (target.type === 'radio' && focused.name === target.name) return 'ArrowDown';
  const isBehind = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBehind ? 'Shift+Tab' : 'Tab';
}

export async function pressOn(control: Locator, ...keys: string[]): Promise<void> {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  const element = await control.elementHandle();
  for (let presses = 0, key; (key = await element?.evaluate(keyTowards)); presses++) {
    if (presses === MOST_PRESSES) throw new Error(`The keyboard cannot reach ${control}.`);
    await keyboard.press(key);
  }
  for (const key of keys) await keyboard.press(key);
}

export async function typeOver(field: Locator, text: string): Promise<void> {
  await pressOn(field, 'ControlOrMeta+a');
  await field.page().keyboard.type(text);
  await field.page().keyboard.press('Enter');
}
