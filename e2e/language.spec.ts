import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import { currentTexts } from '../scripts/languages/sources.ts';
import { button, lambdaField, typeInto } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { dropFile, saved } from './support/files.ts';

const [FR, ZH, ES] = ['fr', 'zh-Hans', 'es'].map((tag) => currentTexts('languages', tag));
const EN = { 'files.menu': 'File', 'command.language': 'Language…' };

const field = (page) => page.locator('[data-term="lambda"]').getByRole('textbox');
const menuOf = ({ app }) => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items[0].label);

async function openDialog(page, words) {
  await button(page, words['files.menu']).click();
  await button(page, words['command.language']).click();
}

async function switchTo(page, words, name) {
  await openDialog(page, words);
  await page.getByRole('radio', { name }).check();
  await page.keyboard.press('Escape');
}

test.describe('on a French system', () => {
  test.use({ locale: 'fr-FR' });

  test(
    'the app is French, and changes language with nothing lost',
    { tag: '@main' },
    async ({ page, running }) => {
      await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
      if (running.app) expect(await menuOf(running)).toBe(FR['menu.File']);

      await test.step('numbers are typed and exported the local way', async () => {
        await page.getByRole('tab', { name: FR['lab.table'] }).click();
        await typeInto(field(page), '1.250');
        await expect(page.getByRole('alert')).toContainText('1250');
        await typeInto(field(page), '1,250');
        await expect(field(page)).toHaveValue('1,25');
        await button(page, FR['table.export']).click();
        const { bytes } = await saved(running, () => button(page, FR['export.kind.weights']).click());
        expect(String(bytes)).toMatch(new RegExp(`\n"${FR['column.area in m²']}";-?0,\\d+;-?\\d,\\d+\r`));
      });

      await test.step('the lab keeps its settings and its undo', async () => {
        await switchTo(page, FR, '简体中文');
        await expect(page.getByRole('rowheader', { name: ZH['column.area in m²'] })).toBeVisible();
        await expect(field(page)).toHaveValue('1.25');
        if (running.app) await expect.poll(() => menuOf(running)).toBe(ZH['menu.File']);
        await button(page, ZH['command.undo']).click();
        await expect(field(page)).toHaveValue('0');
      });

      await test.step('an open lesson keeps its place and its answer', async () => {
        const [{ id, question }] = LESSONS[0].steps;
        const dock = page.locator('aside');
        await page.keyboard.press('l');
        await dock.getByRole('listitem').first().getByRole('button').first().click();
        await dock.getByRole('radio').first().check();
        await page.keyboard.press('Enter');
        await button(dock, ZH['lessons.check']).click();
        await expect(dock).toContainText(ZH['lessons.notYet']);
        await switchTo(page, ZH, 'Español');
        await expect(dock).toContainText(ES['lessons.notYet']);
        await expect(dock).toContainText(
          ES[`course.wild-weights.${id}.question.options.${question.options[0].id}.text`],
        );
        await expect(page.locator('body')).not.toContainText(/\p{sc=Han}/u);
      });
    },
  );
});

test(
  'a corrected pack is used, its faults are named, and it stays until it is removed',
  { tag: '@main' },
  async ({ launch }) => {
    const profile = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
    let running = await launch({ profile });
    let { page } = running;
    const MARKUP = '<img src=x onerror=alert(1)>';

    await openDialog(page, EN);
    await expect(page.getByRole('dialog')).toContainText('not yet been checked by a native speaker');
    await page.getByRole('radio', { name: 'Français' }).check();
    const { name, bytes } = await saved(running, () => button(page, FR['pack.export']).click());
    expect(name).toBe('shrinkbox-fr.po');
    expect(String(bytes)).not.toContain('homework.');
    await page.keyboard.press('Escape');

    const changes = { 'lab.curve': MARKUP, 'lab.table': '', 'readout.zeros.count': '{zeros} sur {total}' };
    const corrected = Object.entries(changes).reduce(
      (po, [key, text]) => po.replace(new RegExp(`(msgctxt "${key}"\n.*\nmsgstr ).*`), `$1"${text}"`),
      String(bytes),
    );
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'corrigé.po'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, corrected);
    await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(
      /readout\.zeros\.count.*\{count\}/,
    );
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await dropFile(page, 'vide.po', 'msgid ""');
    await expect(page.getByText(FR['pack.notAPack'])).toBeVisible();
    expect(running.takeErrors()).toEqual([]);
    await running.close();

    ({ page } = running = await launch({ profile }));
    await expect(page.locator('header').getByRole('tab')).toContainText([
      MARKUP,
      FR['lab.boundary'],
      'Table',
    ]);
    await expect(page.getByRole('status', { name: FR['readout.zeros'] })).toHaveText('0 of 11');
    await openDialog(page, FR);
    await button(page, FR['pack.remove']).click();
    await expect(page.getByText(MARKUP)).toBeHidden();
    await expect(page.locator('header')).toContainText(FR['lab.curve']);
    expect(running.takeErrors()).toEqual([]);
    await running.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  },
);

test('Enter belongs to an input method while it composes, and its full-width digits are read', async ({
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const undo = button(page, 'Undo');
  await lambdaField(page).selectText();
  await devtools.send('Input.imeSetComposition', { text: '2', selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await expect(lambdaField(page)).toHaveAttribute('data-committed', 'false');
  await expect(undo).toBeDisabled();
  await devtools.send('Input.insertText', { text: '０。２５' });
  await page.keyboard.press('Enter');
  await expect(lambdaField(page)).toHaveValue('0.25');
  await expect(undo).toBeEnabled();
});
