// An assignment's screens, for the learner and the teacher. Its words are in Greek, which no test takes for the app's.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { learnersCopy } from '#contract/lessons/copy.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { handInFile, MASTER, rightAnswers } from '#renderer/lessons/assignments/fixtures/class.ts';
import { chooseFiles, dropFile } from './files.ts';
import type { Tour } from './tour.ts';

let count = 0;
const GREEK = MASTER.replace(
  /\b(title|say|ask|text|do|feedback|explain): (\{\w+\}|[^,}\n])*/g,
  (_, key) => `${key}: Ερώτηση για την ποινή ${++count} `,
).replace(/otherwise: '.*'/, 'otherwise: Όχι ακόμη');

async function classFolder(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
  const answers = rightAnswers(readLesson(GREEK), 'Ελένη').map((answer) =>
    answer.kind === 'sentences'
      ? { ...answer, text: 'Η ποινή κρατά τα βάρη μικρά, και έτσι η καμπύλη είναι πιο ομαλή.' }
      : answer,
  );
  const files = [
    ...['Ελένη', 'Κωνσταντίνος Παπαδόπουλος'].map((name) =>
      handInFile(GREEK, name, { answers, isHandedIn: false }),
    ),
    new File([''], 'άδειο.shrinkbox'),
  ];
  for (const file of files) writeFileSync(join(folder, file.name), await file.text());
  return folder;
}

export const assignmentTour: Tour = async (page, look) => {
  const [dock, dialog] = [page.locator('aside'), page.locator('dialog[open]').last()];
  await dropFile(page, 'εργασία.yaml', learnersCopy(GREEK));
  await dock.getByRole('textbox').fill('Ελένη');
  await look('the name');
  // One of each kind, and then the last page.
  for (const step of [1, 2, 3, 4]) {
    await dock.locator('button.primary').click();
    await dock.locator('h4').waitFor();
    await look(`step ${step}`);
  }
  await dock.getByRole('navigation').getByRole('button').last().click();
  await look('handing in');
  await dock.locator('button.primary').click();
  await look('the question before handing in');
  await page.keyboard.press('Escape');

  await dropFile(page, 'εργασία.yaml', GREEK);
  await dialog.getByRole('table').waitFor();
  await dialog.locator('summary').click();
  await look('the master');
  const folder = await classFolder();
  await chooseFiles(page, folder, () => dialog.getByTestId('mark').click());
  await dialog.getByRole('combobox').waitFor();
  rmSync(folder, { recursive: true });
  for (const view of ['all', 'learner', 'q3']) {
    await dialog.getByRole('combobox').first().selectOption(view);
    await look(`the marks: ${view}`);
  }
};
