import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { LESSON_TEXTS } from '#contract/lessons/fixtures/built-in.ts';
import { EXAMPLE } from '#contract/lessons/fixtures/manual.ts';
import { MASTER_TEXTS } from '#contract/lessons/fixtures/ready-made.ts';
import { button, lambdaField, typeLambda } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolationsInBothThemes } from './support/axe.ts';
import { autosaved, chooseFiles, dropFile, saveAs, saved } from './support/files.ts';
import { asTeacher, dock, giveAnswer, inDock, openLesson, toggleLessons } from './support/lessons.ts';
import { printed } from './support/print.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

const dialog = (page) => page.getByRole('dialog');

function write(name, contents) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

test(
  'the manual’s lesson can be opened, completed and kept, and its text stays text',
  { tag: '@main' },
  async ({ page }) => {
    const text = EXAMPLE.replace(
      /Noisy data|These|Raise it|That is the|Judge|mean squared error|print/g,
      `$& ${MARKUP}`,
    );
    await toggleLessons(page);
    // As Notepad's "Unicode" saves it.
    const path = write('noise.yaml', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await chooseFiles(page, path, () => asTeacher(page, 'Open a lesson file…'));
    await expect(dock(page)).toContainText(`These ${MARKUP} 12 points`);
    await giveAnswer(page, `Raise it ${MARKUP}`);
    await typeLambda(page, '0.001');
    await inDock(page, 'Check').click();
    await expect(dock(page)).toContainText(`That is the ${MARKUP}`);
    await expect(page.locator('img')).toHaveCount(0);
    await giveAnswer(page, 'Lower it');
    await inDock(page, 'Next').click();
    await giveAnswer(page, '6');
    await expect(dock(page)).toContainText('The intercept is not penalised.');
    await giveAnswer(page, '5');
    await inDock(page, 'Next').click();
    await expect(dock(page).getByRole('listitem')).toContainText(`Judge ${MARKUP}`);
    await expect(dock(page).locator('math')).toContainText('<img');
    await expect(dock(page).getByRole('code')).toContainText(`print ${MARKUP}`);
    await expect(page.locator('img')).toHaveCount(0);

    await expect.poll(async () => (await autosaved(page))?.lessons[0]?.steps[1].isDone).toBe(true);
    await page.reload();
    await toggleLessons(page);
    await expect(inDock(page, `Noisy data ${MARKUP} Complete`)).toBeVisible();
    await inDock(page, /^Remove/).click();
    await button(page, 'Remove').click();
    await expect(dock(page).getByRole('listitem')).toHaveCount(LESSONS.length);
  },
);

test('a lesson with a slip is refused with its place, and opens once it is mended', async ({ page }) => {
  await dropFile(page, 'noise.yaml', EXAMPLE.replace('{before}', '{befor}'));
  await expect(page.getByRole('alert').last()).toContainText('Line 30 (step 1, explain): “befor”');
  await dropFile(page, 'noise.yaml', EXAMPLE.replace('atMost: 1.2', 'atMost: 0.2'));
  await expect(page.getByRole('alert').last()).toContainText('Step 1 (“Turn up the noise”): Its solution');
  for (const slip of ['\\lamda', '\\href{lesson.html}{x}']) {
    await dropFile(page, 'noise.yaml', EXAMPLE.replace('\\lambda', slip));
    await expect(page.getByRole('alert').last()).toContainText(`Formula 1 under “textbook”`);
    await expect(page.getByRole('alert').last()).toContainText(slip.split('{')[0]);
  }
  await expect(dock(page)).toBeHidden();
  await dropFile(page, 'noise.yaml', EXAMPLE);
  await expect(dock(page).getByRole('heading', { name: 'Turn up the noise' })).toBeFocused();
});

const picturesOfEachStep = (page) =>
  page.evaluate(() =>
    [...window.sheet.querySelectorAll('.pictures')].map(
      ({ children }) => [...children].filter(({ naturalWidth }) => naturalWidth > 500).length,
    ),
  );

test('closing the dialog while pictures are taken gives free play back', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await typeLambda(page, '0.25');
  await toggleLessons(page);
  await asTeacher(page, 'Worksheet and answer key…');
  for (const name of ['1. Overfitting', '3. The lasso']) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Print').click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.keyboard.press('Escape');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(lambdaField(page)).toHaveValue('0.25');
  await button(page, 'Undo').click();
  await expect(lambdaField(page)).toHaveValue('0');
});

test(
  'a worksheet has the questions, and only the key has the answers',
  { tag: '@both' },
  async ({ page, running }) => {
    test.slow();
    await typeLambda(page, '0.25');
    await toggleLessons(page);
    await asTeacher(page, 'Worksheet and answer key…');
    for (const name of ['2. Ridge regression', '7. Multicollinearity'])
      await page.getByRole('checkbox', { name }).check();

    // A phone hides the lab behind the list of lessons.
    await page.setViewportSize({ width: 390, height: 844 });
    const worksheet = await printed(running, () => button(page, 'Print').click());
    await page.setViewportSize({ width: 1366, height: 768 });
    expect(worksheet).toMatch(/^Shrinkbox worksheet.*the squared L2 norm is 5\.63.*7\. Multicollinearity/s);
    expect(worksheet).not.toMatch(/\(correct\)|0\.351|Free play|undefined|[{}]/);
    expect(worksheet).toMatch(/In a textbook.*In scikit-learn.*Ridge\(alpha/s);
    // Lesson 2 has a curve and its weights. In lesson 7, step 3 holds back its paths.
    expect(await picturesOfEachStep(page)).toEqual([2, 2, 2, 2, 2, 1, 1, 1, 1, 1]);

    await page.getByRole('radio', { name: 'Answer key' }).check();
    const savePdf = () => button(page, 'Save as PDF').click();
    const key = await printed(running, running.app ? () => button(page, 'Print').click() : savePdf);
    expect(key).toMatch(/It will rise \(correct\).*Answer: 0\.351.*Answer: 2\.45/s);
    expect(key).not.toMatch(/undefined|[{}]/);

    expect(await picturesOfEachStep(page)).toEqual([2, 2, 2, 2, 2, 1, 1, 2, 1, 1]);
    await expect(lambdaField(page)).toHaveValue('0.25');

    if (!running.app) return;
    await page.getByRole('checkbox', { name: 'With pictures of the lab' }).uncheck();
    const { name, bytes } = await saved(running, savePdf);
    expect(name).toBe('Shrinkbox answer key.pdf');
    expect(bytes.toString('latin1').match(/\/Type \/Page\b/g).length).toBeGreaterThanOrEqual(2);
  },
);

test(
  'an assignment is printed for a list of names, each with their own data',
  { tag: '@long' },
  async ({ page, running }) => {
    test.slow();
    const master = MASTER_TEXTS['ridge-and-lasso.yaml'];
    await dropFile(page, 'master.yaml', master.slice(0, master.indexOf('  - id: must-fall')));
    await button(page, 'Worksheets and keys…').click();
    await page.getByRole('textbox', { name: /^Names/ }).fill(`Ada\n\n${MARKUP}\nÁDA`);
    const sheets = async () =>
      (await printed(running, () => button(page, 'Print').click()))
        .split(/^Shrinkbox (?=worksheet|answer key)/m)
        .slice(1);

    const worksheets = await sheets();
    expect(worksheets.map((sheet) => sheet.split(/\n+/)[1])).toEqual(['Ada', MARKUP, 'ÁDA']);
    expect(worksheets.join()).not.toMatch(/Answer|training error|undefined|[{}]/);
    const [ada, other, same] = await page.evaluate(() =>
      [...window.sheet.querySelectorAll('article')].map((sheet) => sheet.querySelector('img').src),
    );
    expect([ada === other, ada === same]).toEqual([false, true]);

    await page.getByRole('radio', { name: 'Answer key' }).check();
    const answers = (await sheets()).map((sheet) => /Answer: (\S+)/.exec(sheet)[1]);
    expect([answers[0] === answers[1], answers[0] === answers[2]]).toEqual([false, true]);
    expect(await picturesOfEachStep(page)).toEqual([2, 2, 2]);
  },
);

async function openClass(running) {
  const { page } = running;
  await toggleLessons(page);
  await openLesson(page, 'Bias and variance');
  await giveAnswer(page, 'Mostly bias');
  await giveAnswer(page, 'Mostly variance');
  await button(page, 'File').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill(`=1+1 ${MARKUP}`);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  const { bytes } = await saveAs(running);
  write('class/late/ada.shrinkbox', bytes);
  write('class/late/ada (1).shrinkbox.txt', bytes);
  write('class/._ada.shrinkbox', 'resource fork');
  write('class/notes.txt', 'not handed in');
  const folder = dirname(write('class/cut.shrinkbox', bytes.subarray(0, 200)));
  await inDock(page, 'All lessons').click();
  await chooseFiles(page, folder, () => asTeacher(page, 'Class table from a folder…'));
}

test(
  'a folder of handed-in files gives a class table and a CSV',
  { tag: '@main' },
  async ({ page, running }) => {
    await openClass(running);
    const files = 'late/ada (1).shrinkbox.txt; late/ada.shrinkbox';
    await expect(dialog(page).getByRole('row').last()).toHaveText(`=1+1 ${MARKUP} ${files}1 of 5`);
    await expect(dialog(page).getByRole('group')).toContainText('notes.txt');
    await expect(dialog(page).getByRole('listitem')).toHaveText([
      'cut.shrinkbox: It is damaged or cut short.',
    ]);
    await dialog(page).getByRole('combobox').selectOption({ label: 'First answers: 6. Bias and variance' });
    await expect(dialog(page).getByRole('cell').last()).toHaveText('Wrong: Mostly bias');

    const { bytes } = await saved(running, () => button(page, 'Save as CSV').click());
    expect(bytes.toString().split('\r\n')[1]).toBe(`"'=1+1 ${MARKUP}","${files}",1,"Mostly bias",0,""`);
  },
);

test('an empty folder is met with a message', async ({ page }) => {
  await toggleLessons(page);
  const folder = test.info().outputPath('empty');
  mkdirSync(folder, { recursive: true });
  // Playwright waits for an event that an empty folder never gives.
  chooseFiles(page, folder, () => asTeacher(page, 'Class table from a folder…')).catch(() => {});
  await expect(page.getByText('the folder is empty')).toBeVisible();
});

test('a lesson with ids keeps its answers when it is translated', async ({ page }) => {
  const english = `id: mine\n${LESSON_TEXTS[5].replace(/^title: .*/m, 'title: Mine')}`;
  await dropFile(page, 'mine.yaml', english);
  await giveAnswer(page, 'Mostly variance');
  await dropFile(page, 'mine.yaml', english.replace(/(title|text): /g, '$&Autre '));
  await expect(page.getByText('This replaces “Mine”')).toBeVisible();
  await expect(inDock(page, /^Step 1: Autre .*, done$/)).toBeVisible();
});

test('axe passes the teachers’ dialogs', async ({ page, running }) => {
  await openClass(running);
  await dialog(page).waitFor();
  expect(await axeViolationsInBothThemes(page)).toEqual([]);
  await dialog(page).getByRole('combobox').selectOption({ index: 1 });
  expect(await axeViolationsInBothThemes(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(inDock(page, 'For teachers')).toBeFocused();
  await asTeacher(page, 'Worksheet and answer key…');
  await page.getByRole('checkbox').first().check();
  expect(await axeViolationsInBothThemes(page)).toEqual([]);
});
