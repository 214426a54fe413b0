import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { learnersCopy } from '#contract/lessons/copy.ts';
import { MASTER } from '#renderer/lessons/assignments/fixtures/class.ts';
import { button, lambdaField, typeLambda } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolationsInBothThemes } from './support/axe.ts';
import { addStep, field, handOut, newAssignment, pressSave } from './support/editor.ts';
import {
  answerSaveDialog,
  autosaved,
  chooseFiles,
  dropFile,
  pickInFileMenu,
  saved,
} from './support/files.ts';
import { dock, inDock, toggleLessons } from './support/lessons.ts';
import { printed } from './support/print.ts';

const [FORMULA, MARKUP] = ['=1+1', '<b>x</b>'];
const TABLE = `x,z,y\n${Array.from({ length: 60 }, (_, i) => [i, (7 * i) % 11, 2 * i + ((5 * i) % 13)]).join('\n')}`;

const answerField = (page) => field(dock(page), 'Your answer');
const readout = (page, name) => page.getByRole('status', { name });

async function begin(page, copy, name) {
  await dropFile(page, 'copy.yaml', copy);
  await field(dock(page), 'Your full name').fill(name);
  await inDock(page, 'Begin').click();
  await answerField(page).waitFor();
}

async function handIn(page) {
  await inDock(page, 'Last page: hand in').click();
  await inDock(page, 'Hand in…').click();
  await button(page, 'Hand in and save').click();
}

async function newLearner(page, { hasDrafts = false } = {}) {
  await pickInFileMenu(page, 'New learner…');
  if (hasDrafts) await button(page, /^Clear/).click();
  const last = button(page, hasDrafts ? 'Delete the drafts' : /^Clear/);
  await Promise.all([page.waitForEvent('load'), last.click()]);
  await readout(page, 'Training error').waitFor();
}

test(
  'from the editor, through three learners of whom one copies, to the gradebook',
  { tag: '@main' },
  async ({ page, running }) => {
    test.slow();
    const folder = test.info().outputPath('class');
    mkdirSync(folder, { recursive: true });

    // The editor draws the assignment's id, which seeds each learner's data. Some draws make a copied number right.
    await page.evaluate(() => {
      let count = 5;
      crypto.getRandomValues = (array) => array.fill(++count);
    });
    await toggleLessons(page);
    await newAssignment(page, 'Week 1');
    await dropFile(page, 'own.csv', TABLE);
    await button(page, 'Use this table').click();
    await addStep(page, { kind: 'A number', title: 'Training', ask: 'Read it.', measure: 'Training error' });
    await addStep(page, { kind: 'A number', title: 'Validation', ask: 'Read it.' });
    await addStep(page, { kind: 'A choice', title: 'Choice', ask: 'Which?', options: [MARKUP, 'Other'] });
    await addStep(page, { kind: 'A few sentences', title: 'Why', ask: 'Why?', marks: 3 });
    await typeLambda(page, '1000');
    await addStep(page, { kind: 'A state to reach', title: 'Tune', ask: 'Tune λ.', marks: 2 });
    const master = await saved(running, () => pressSave(page));
    await handOut(page);
    await expect(page.getByRole('row', { name: /Choice/ })).toContainText(
      'One answer is right for everyone.',
    );
    const copy = (await saved(running, () => button(page, 'Save the learner’s copy…').click())).bytes;
    await page.keyboard.press('Escape');

    /** Gives the numbers that they typed: those on their screen, unless they have a classmate's. */
    async function sit(name, copied?) {
      await newLearner(page, { hasDrafts: name === FORMULA });
      await begin(page, copy, name);
      const typed = [];
      for (const [index, error] of ['Training error', 'Validation error'].entries()) {
        await expect(readout(page, error)).toHaveText(/\d/);
        typed.push(copied?.[index] ?? (await readout(page, error).innerText()));
        await answerField(page).fill(typed[index]);
        await inDock(page, 'Next').click();
      }
      await dock(page).getByRole('radio', { name: 'Other' }).check();
      await dock(page).getByRole('radio', { name: MARKUP }).check();
      await inDock(page, 'Next').click();
      await answerField(page).fill(`${FORMULA} ${MARKUP}`);
      await inDock(page, 'Next').click();
      await dock(page).getByText('You have not changed it yet.').waitFor();
      if (!copied) await typeLambda(page, '0.01');
      const file = await saved(running, () => handIn(page));
      expect(file.bytes.toString()).not.toMatch(/right|goals|solution|trainingError/i);
      writeFileSync(join(folder, file.name), file.bytes);
      return typed;
    }
    const first = await sit(FORMULA);
    expect(await sit(MARKUP)).not.toEqual(first);
    await sit('李明', first);

    await newLearner(page);
    const marks = page.getByRole('dialog', { name: 'Marks: Week 1' });
    async function markFolder() {
      await dropFile(page, master.name, master.bytes);
      await chooseFiles(page, folder, () => button(page, 'Mark a folder of hand-ins…').click());
    }
    await markFolder();
    await expect(marks.getByRole('status')).toHaveText('3 hand-ins, 3 answers to mark, 1 flagged');
    expect(await axeViolationsInBothThemes(page)).toEqual([]);
    await button(marks, '4. Why').click();
    await expect(marks.getByRole('listitem').first()).toContainText(`${FORMULA} ${MARKUP}`);
    await field(marks, `Marks for ${FORMULA}, question 4`).fill('2.5');
    await field(marks, `Comment for ${FORMULA}, question 4`).fill(`+${MARKUP}`);
    expect(await axeViolationsInBothThemes(page)).toEqual([]);

    await expect.poll(async () => (await autosaved(page))?.marks?.[0].comment).toBe(`+${MARKUP}`);
    await page.reload();
    await readout(page, 'Training error').waitFor();
    await markFolder();
    const csv = (await saved(running, () => button(page, 'Save the gradebook…').click())).bytes.toString();
    expect(csv).toMatch(/^"'=1\+1",7.5,0,1,1,1,2.5,2,"","",.*"'=1\+1 <b>x<\/b>".*"'\+<b>x<\/b>"/m);
    expect(csv).toMatch(/^"<b>x<\/b>",5,1,1,1,1,"",2,"","",/m);
    expect(csv).toMatch(/^"李明",1,1,0,0,1,"",0,"The answers to questions 1 and 2 fit the data of “=1\+1”/m);

    const sheets = await printed(running, () => button(page, 'Print feedback').click());
    expect(sheets).toMatch(/=1\+1\s+7\.5 of 8.*=1\+1 <b>x<\/b>\s+From your teacher: \+<b>x<\/b>/s);
    expect(sheets).toMatch(/<b>x<\/b>\s+5 so far/);
    expect(sheets).not.toContain('fit the data');
  },
);

test(
  'answers outlast a restart, a new version and a change of name, and lock once they are in a file',
  { tag: '@desktop' },
  async ({ page, running, app }) => {
    const copy = learnersCopy(MASTER.replace('[lambda]', '[lambda, data]'));
    await begin(page, copy, 'Zoë');
    await answerField(page).fill('0.5');
    expect(await axeViolationsInBothThemes(page)).toEqual([]);
    await inDock(page, 'Step 3: Tune').click();
    await button(page, 'Data').click();
    await expect(page.getByRole('slider', { name: 'Noise' })).toBeVisible();
    await expect(field(page, 'Seed')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await typeLambda(page, '0.25');
    await inDock(page, 'Reset the lab').click();
    await button(page, 'Undo').click();
    await inDock(page, 'Step 5: Norm').click();
    await answerField(page).fill('7');

    await button(page, 'File').click();
    await field(page, 'Your name').fill('ZOE');
    await expect(answerField(page)).toBeVisible();
    await field(page, 'Your name').fill('Ben');
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await autosaved(page))?.learner).toBe('Ben');
    await inDock(page, 'Carry on as “Zoë”').click();
    await expect.poll(async () => (await autosaved(page))?.learner).toBe('Zoë');
    await page.reload();
    await readout(page, 'Training error').waitFor();

    await dropFile(page, 'copy.yaml', copy.replace('lambda: 0.0001', 'lambda: 0.1'));
    await expect(page.getByRole('alert')).toContainText('hand it in: 5 and 6.');
    await inDock(page, 'Step 5: Norm').click();
    await expect(answerField(page)).toHaveValue('');
    await inDock(page, 'Step 3: Tune, answered').click();
    await expect(lambdaField(page)).toHaveValue('0.25');

    await answerSaveDialog(app);
    await handIn(page);
    await expect(inDock(page, 'Hand in…')).toBeEnabled();
    const { path } = await saved(running, () => handIn(page));
    expect(readFileSync(path, 'utf8')).toContain('"isHandedIn":true');
    await inDock(page, 'Step 1: Error, answered').click();
    await expect(answerField(page)).toHaveValue('0.5');
    await expect(answerField(page)).not.toBeEditable();
  },
);
