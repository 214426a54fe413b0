import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { workbookOf } from '../src-main/tables/fixtures/workbook.ts';
import { button, lambdaField, readout, typeInto, typeLambda } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { chooseFiles, dropFile, openFile } from './support/files.ts';
import {
  DOUBTFUL,
  expectFlats,
  FLATS,
  importTable,
  inScenarioMenu,
  joined,
  showOwnUnits,
  story,
  useTable,
  weightOf,
} from './support/table.ts';

const dialog = (page) => page.getByRole('dialog');
const notes = (page) => page.getByRole('list', { name: 'Notes' });

function written(name, contents) {
  const path = test.info().outputPath(name);
  writeFileSync(path, contents);
  return path;
}

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test(
  'a table gives the same fit whether it is opened, dropped, pasted or typed',
  { tag: '@main' },
  async ({ page }) => {
    await chooseFiles(page, written('flats.csv', joined(FLATS)), () => inScenarioMenu(page, 'Open a table…'));
    await useTable(page);
    await expectFlats(page, 'flats.csv');

    await importTable(page, 'flats.tsv', Buffer.from(`\ufeff${joined(FLATS, '\t')}`, 'utf16le'));
    await expectFlats(page, 'flats.tsv');

    await paste(
      page,
      joined(
        FLATS.map((cells) => cells.map((cell) => String(cell).padStart(9))),
        '',
      ),
    );
    await useTable(page);
    await expectFlats(page, 'Pasted table');

    await inScenarioMenu(page, 'Rent');
    await inScenarioMenu(page, 'Paste…');
    await dialog(page).getByRole('textbox').fill(joined(FLATS, ', '));
    await button(page, 'Read it').click();
    await useTable(page);
    await expectFlats(page, 'Pasted table');
  },
);

test('a messy file gives the clean one’s fit, and says what was left out', async ({ page }) => {
  const rows = FLATS.slice(1).map(([area, rooms, rent], i) => [
    i + 1,
    `Herr Müller ${i}`,
    area.toLocaleString('de'),
    ` ${rooms}`,
    `${rent.toLocaleString('de', { minimumFractionDigits: 2 })} \x80`,
  ]);
  const lines = [
    ['Flats to let'],
    [],
    ['id', 'owner', ' area ', 'rooms', 'rent'],
    ...rows,
    [31, 'Frau Roth', 50, 2, ''],
  ];
  await dropFile(page, 'messy.csv', Buffer.from(joined(lines, ';').replaceAll('\n', '\r\n'), 'latin1'));
  for (const note of [
    'Skipped line 1',
    '"id": it numbers the rows',
    '"owner": it holds names',
    '1 row with no target',
  ])
    await expect(notes(page)).toContainText(note);
  await expect(dialog(page).getByRole('cell', { name: 'Herr Müller' }).first()).toBeVisible();
  await useTable(page);
  await expectFlats(page, 'messy.csv');
});

test('R’s row numbers and a mean under the target stay out of the fit', async ({ page }) => {
  const [names, ...rows] = FLATS;
  const mean = rows.reduce((sum, [, , rent]) => sum + rent, 0) / rows.length;
  const lines = [
    ['X', ...names],
    ...rows.map((cells, i) => [i + 1, ...cells]),
    ['', '', '', mean.toFixed(2)],
  ];
  await dropFile(page, 'from-r.csv', joined(lines));
  await expect(notes(page)).toContainText('line 32, which holds the mean of the other rows');
  const index = dialog(page).getByRole('checkbox', { name: 'X', exact: true });
  await index.check();
  await expect(dialog(page).getByRole('status')).toHaveText('30 rows and 3 columns to predict from.');
  await index.uncheck();
  await button(page, 'Tick the usual').click();
  await useTable(page);
  await expectFlats(page, 'from-r.csv');

  await button(page, 'Columns and settings…').click();
  await button(page, 'Tick the usual').click();
  await expect(notes(page)).toContainText(/line 32, which holds the mean.*"X": it numbers the rows/);
  await expect(index).not.toBeChecked();
  await expect(page.getByRole('button', { name: 'Ask again' })).toBeHidden();
});

test('garbled names are mended by choosing an encoding', { tag: '@main' }, async ({ page }) => {
  const text = joined(FLATS).replace('rent', '\x89\xc6\x92\xc0');
  await dropFile(page, 'flats.csv', Buffer.from(text, 'latin1'));
  await page.getByLabel('Encoding').selectOption({ label: 'Japanese (Shift-JIS)' });
  await useTable(page);
  await expect(story(page)).toContainText('to predict “家賃”');
});

test('a correction is taken by Enter, or by a click on another answer, and the focus goes on', async ({
  page,
}) => {
  const rows = FLATS.slice(1).map(([area, rooms, rent], i) => [
    i < 3 ? 15 : `${rooms}%`,
    i % 9 ? area : -999,
    rent,
  ]);
  await dropFile(page, 'shares.csv', joined([['share', 'area', 'rent'], ...rows]));
  const field = (line) => page.getByLabel(`Number for line ${line} of share`);
  await field(2).fill('oops');
  await page.keyboard.press('Escape');
  await typeInto(field(2), '15%');
  await expect(field(3)).toBeFocused();
  await typeInto(field(3), '15');
  await expect(field(4)).toBeFocused();
  await field(4).fill('15');
  await button(page, 'Treat -999 as missing').click({ delay: 400 });
  await expect(notes(page)).toContainText('"area" has 4 missing values');
  await expect(dialog(page).getByRole('status')).toBeFocused();
  await expect(dialog(page).getByRole('cell', { name: '0.15', exact: true }).first()).toBeVisible();
  await expect(dialog(page).getByRole('cell', { name: '15', exact: true })).toBeHidden();
});

test('a table that 0.1.0 saved opens with the columns that it had', { tag: '@both' }, async ({ page }) => {
  await openFile(page, 'src-main/contract/saved/fixtures/format-1-tables/counter-kept.shrinkbox');
  await expect(story(page)).toContainText('24 rows, with 3 features');
  await button(page, 'Columns and settings…').click();
  await expect(dialog(page).getByRole('checkbox', { name: 'Order' })).toBeChecked();
  await button(page, 'Tick the usual').click();
  await useTable(page);
  await expect(story(page)).toContainText('24 rows, with 2 features');
});

test('an ARFF file is refused by name', async ({ page }) => {
  await dropFile(page, 'flats.txt', '@relation flats\n@attribute area real\n@data\n50,900');
  await expect(page.getByRole('alert')).toContainText('ARFF format');
});

test('a workbook offers its sheets', { tag: '@main' }, async ({ page }) => {
  await dropFile(page, 'flats.xlsx', readFileSync('src-main/tables/fixtures/flats.xlsx'));
  await expect(dialog(page).getByRole('status')).toContainText('12 rows');
  await page.getByLabel('Sheet').selectOption({ label: 'Spring' });
  await expect(dialog(page).getByRole('status')).toContainText('5 rows');
  await useTable(page);
  await expect(story(page)).toContainText('flats.xlsx: 5 rows');
  await importTable(page, 'flats.ods', readFileSync('src-main/tables/fixtures/libreoffice.ods'));
  await expect(weightOf(page, 'zone = far south')).toBeVisible();
});

test(
  'an ambiguous number and a stray word must be settled, and can be asked again',
  { tag: '@both' },
  async ({ page }) => {
    await dropFile(page, 'doubt.csv', DOUBTFUL);
    await expect(dialog(page)).toContainText('"one" on line 6, in column "rooms"');
    await page.getByRole('button', { name: /^Decimal comma/ }).click();
    await expect(dialog(page).getByRole('status')).toHaveText('1 thing to settle first.');
    await expect(button(page, 'Use this table')).toBeDisabled();
    await typeInto(page.getByLabel('Number for line 6 of rooms'), '1');
    await useTable(page);
    await showOwnUnits(page);
    await expect(weightOf(page, 'size')).toHaveText('2.00');
    await expect(weightOf(page, 'rooms')).toHaveText('50.0');

    await button(page, 'Columns and settings…').click();
    await page.getByRole('button', { name: 'Ask again: The decimal mark' }).click();
    await page.getByRole('button', { name: /^Decimal point/ }).click();
    await page.getByRole('button', { name: 'Ask again: Stray cells' }).click();
    await button(page, 'Treat as missing').click();
    await expect(notes(page)).toContainText('"rooms" has 1 missing value');
    await useTable(page);
    await expect(story(page)).toContainText('1 missing value');
    await expect(weightOf(page, 'size')).toHaveText(/^(19|20)\d\d$/);
  },
);

test('the target, the columns and their types can be chosen', async ({ page }) => {
  await dropFile(page, 'flats.csv', joined(FLATS));
  await page.getByLabel('Type of rooms').selectOption('text');
  await expect(dialog(page)).toContainText('4 levels');
  await dialog(page).getByRole('checkbox', { name: 'area' }).uncheck();
  await useTable(page);
  await expect(page.getByRole('rowheader', { name: /^(rooms|area)/ })).toHaveText(
    [1, 2, 3, 4].map((n) => `rooms = ${n}`),
  );

  await button(page, 'Columns and settings…').click();
  await page.getByLabel('Predict').selectOption({ label: 'rooms' });
  await expect(dialog(page)).toContainText('target, 4 classes');
  await page.getByLabel('Classes', { exact: true }).selectOption({ label: '4 against the rest' });
  await button(page, 'Tick the usual').click();
  await useTable(page);
  await expect(story(page)).toContainText('2 features to predict “rooms”');
  await expect(page.getByRole('textbox', { name: 'C value' })).toBeVisible();
});

test(
  'a failed or cancelled import changes nothing, and one that works is a step to undo',
  { tag: '@both' },
  async ({ page }) => {
    await typeLambda(page, '0.25');
    const failures = {
      'quotation mark': 'a,b\n1,"2\n3,4\n',
      'is empty': '',
      damaged: readFileSync('src-main/tables/fixtures/flats.xlsx').subarray(0, 3000),
    };
    for (const [cause, contents] of Object.entries(failures)) {
      await dropFile(page, 'bad.csv', contents);
      await expect(dialog(page).getByRole('alert')).toContainText(cause);
      await button(page, 'Cancel').click();
    }
    await dropFile(page, 'flats.csv', joined(FLATS));
    await expect(button(page, 'Use this table')).toBeEnabled();
    await page.keyboard.press('Escape');
    await expect(dialog(page)).toBeHidden();
    await expect(lambdaField(page)).toHaveValue('0.25');

    await importTable(page, 'flats.csv', joined(FLATS));
    await expectFlats(page, 'flats.csv');
    await button(page, 'Undo').click();
    await expect(story(page)).toContainText('Twin columns');
    await button(page, 'Redo').click();
    await expectFlats(page, 'flats.csv');
  },
);

test('tables past the limits are refused with the limit', { tag: '@long' }, async ({ page }) => {
  const huge = written('huge.csv', '');
  truncateSync(huge, 201 * 2 ** 20);
  await openFile(page, huge);
  await expect(page.getByRole('alert')).toContainText('limit of 200 MB');

  const wide = [(i) => `x${i}`, (i) => i, (i) => i % 7, (i) => i % 5].map((cellOf) =>
    Array.from({ length: 2002 }, (_, i) => cellOf(i)),
  );
  const tooLarge = {
    '200,000 rows': `x,y\n${'1,2\n'.repeat(200_001)}`,
    '2,000 columns': joined(wide),
    '20 million cells': workbookOf('<row><c r="XFD1"><v>1</v></c></row>'.repeat(1500)),
  };
  for (const [limit, contents] of Object.entries(tooLarge)) {
    await openFile(page, written('large.csv', contents));
    await expect(dialog(page)).toContainText(`limit of ${limit}`);
    await expect(page.getByRole('button', { name: 'Use this table', disabled: false })).toBeHidden();
    await button(page, 'Cancel').click();
  }
});

test(
  'a long reading shows its progress, and can be cancelled part-way',
  { tag: '@long' },
  async ({ page }) => {
    const row = `<row>${'<c><v>1.5</v></c>'.repeat(40)}</row>`;
    await openFile(page, written('long.xlsx', workbookOf(row.repeat(100_000))));
    await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
    await button(page, 'Cancel').click();
    await typeLambda(page, '1000');
    await expect(readout(page, 'Diagnosis')).toHaveText('Underfitting');
  },
);
