// Writing an assignment or a lesson, in the words of the screen.
import type { Locator, Page } from 'playwright';
import { asTeacher, dock, inDock } from './lessons.ts';

export interface NewStep {
  kind: 'A choice' | 'A number' | 'A state to reach' | 'A few sentences';
  title?: string;
  say?: string;
  /** The question, or the task. A new task asks for a validation error within 20% of its lowest. */
  ask: string;
  /** The first is the right one. */
  options?: string[];
  /** What answers a number, such as "Training error". At first it is the validation error. */
  measure?: string;
  marks?: number;
}

export const field = (within: Locator, name: string | RegExp): Locator =>
  within.getByRole('textbox', { name, exact: true });

/** From the list of lessons. */
export const openEditor = (page: Page): Promise<void> => asTeacher(page, 'Write an assignment or a lesson…');

/** From the list of lessons. */
export async function newAssignment(page: Page, title: string): Promise<void> {
  await openEditor(page);
  await inDock(page, 'New assignment').click();
  await field(dock(page), 'Title').fill(title);
}

/** Opens the menu of measures that `button` belongs to, and picks one. */
export async function pickMeasure(button: Locator, measure: string): Promise<void> {
  await button.click();
  const menu = button.page().locator(':popover-open');
  await menu
    .getByRole('button')
    .filter({ has: button.page().getByText(measure, { exact: true }) })
    .click();
}

/** With the lab as it is on screen. */
export async function addStep(page: Page, step: NewStep): Promise<void> {
  const { kind, title, say = 'Look at the lab.', ask, options = [], measure, marks } = step;
  const steps = dock(page).getByRole('listitem');
  const added = steps.nth(await steps.count());
  await inDock(page, 'Add the lab as a step').click();
  await inDock(page, kind).click();
  if (title) await field(added, 'Title of the step').fill(title);
  await field(added, 'Introduction').fill(say);
  await field(added, /^(Question|Task)$/).fill(ask);
  for (const [index, text] of options.entries()) {
    if (index >= 2) await inDock(page, 'Add an option').click();
    await field(added, `Option ${index + 1}`).fill(text);
  }
  if (measure) await pickMeasure(added.getByTitle('Right answer'), measure);
  if (marks) {
    await field(added, 'Marks').fill(String(marks));
    await field(added, 'Marks').press('Enter');
  }
}

/** Saves the master, for use inside `saved`. */
export const pressSave = (page: Page): Promise<void> => inDock(page, 'Save').click();

/** Opens the dialog that saves the learner's copy and marks a folder. */
export const handOut = (page: Page): Promise<void> => inDock(page, 'Hand out…').click();

/** Back to the list of lessons. */
export const closeEditor = (page: Page): Promise<void> => inDock(page, 'Close the editor').click();
