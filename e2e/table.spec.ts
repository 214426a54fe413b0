import {
  button,
  choosePenalty,
  dragBy,
  figureIn,
  inMenu,
  lambdaField,
  openLab,
  openPanel,
  readout,
  typeInto,
  typeLambda,
} from './support/actions.ts';
import { expect, test } from './support/app.ts';
import {
  chooseView,
  importTable,
  inModelMenu,
  inScenarioMenu,
  joined,
  scoresIn,
  showOwnUnits,
  story,
  weightOf,
} from './support/table.ts';

const numberIn = async (cell) => parseFloat((await cell.innerText()).replace('−', '-').replaceAll(',', ''));
const zeros = (page) => readout(page, 'Weights exactly zero');
const cField = (page) => page.getByRole('textbox', { name: 'C value' });

test(
  'twin columns oppose, share, and lose one to the lasso, beside a pinned fit',
  { tag: '@main' },
  async ({ page }) => {
    await openLab(page, 'Table');
    const [metres, feet] = [weightOf(page, 'area in m²'), weightOf(page, 'area in ft²')];
    await expect(metres).toHaveText('19.6');
    await expect(feet).toHaveText('−18.7');
    await expect(feet).toHaveAttribute('title', /^−18\.\d{1,4}$/);
    await button(page, 'Pin').click();
    await typeLambda(page, '0.1');
    await expect(feet).toHaveText(/^0\.4/);
    await expect(metres).toHaveText(/^0\.4/);
    await expect(scoresIn(page, 'L1 norm')).toHaveText([/^0\.8/, '38.2']);
    await expect(scoresIn(page, 'MSE').nth(1)).toHaveText(
      await readout(page, 'Validation error').innerText(),
    );
    await expect(scoresIn(page, 'MSE').nth(3)).toHaveText('0.171');

    await choosePenalty(page, 'L1 (lasso)');
    await expect(feet).toHaveText('dropped');
    await choosePenalty(page, 'Elastic net');
    await expect(zeros(page)).toHaveText('0 of 2');
    await button(page, 'New sample').click();
    await expect(scoresIn(page, 'L1 norm').last()).not.toHaveText('38.2');
    await button(page, 'Unpin').click();
    await expect(scoresIn(page, 'L1 norm')).toHaveCount(1);
  },
);

test('the weights follow a drag of the λ slider, which is one step to undo', async ({ page }) => {
  await openLab(page, 'Table');
  const metres = weightOf(page, 'area in m²');
  await expect(metres).toHaveText('19.6');
  await dragBy(page.getByRole('slider', { name: 'Regularisation strength' }), 250, 0, () =>
    expect.poll(() => numberIn(metres)).toBeLessThan(1),
  );
  await button(page, 'Undo').click();
  await expect(metres).toHaveText('19.6');
});

test('rent is split into three sets, and the test rows stay locked until λ is chosen', async ({ page }) => {
  await inScenarioMenu(page, 'Rent');
  const sets = page.getByRole('radiogroup', { name: 'Set' });
  await expect(sets).toContainText(/140 rows\s*MAE 0\.329.*40 rows\s*MAE 0\.345.*20 rows\s*Locked/s);
  await page.getByRole('table', { name: 'Training set' }).press('End');
  await expect(page.locator('[aria-rowindex="141"]').getByRole('cell').first()).toHaveText(/\d/);

  await sets.getByRole('radio', { name: /^Test/ }).check();
  await expect(page.getByRole('table', { name: 'Test set' })).toBeHidden();
  await button(page, 'Go to Choose λ').click();
  await button(page, 'Use it').click();
  await expect(lambdaField(page)).not.toHaveValue('0');
  await button(page, 'Commit to λ and open the test').click();
  await expect(page.getByRole('table', { name: 'Test set' })).toHaveAttribute('aria-rowcount', '21');
  await expect(sets).toContainText(/20 rows\s*MAE 0\.\d+/);
});

test('house prices: units matter only unstandardised, and the typing error and blanks are in the data', async ({
  page,
}) => {
  await inScenarioMenu(page, 'House prices');
  await choosePenalty(page, 'L1 (lasso)');
  await typeLambda(page, '0.05');
  await expect(zeros(page)).not.toHaveText(/^0 /);
  const area = weightOf(page, 'area');
  const inMetres = await area.innerText();
  await page.getByLabel('Hectares').check();
  await expect(story(page)).toContainText('Standardising makes units irrelevant');
  await inModelMenu(page, 'Standardise the features');
  await expect(area).toHaveText('dropped');
  await showOwnUnits(page);
  // The axis fits the penalised weights, and area's unpenalised one is named at its edge.
  const weights = page.getByRole('table', { name: 'Weight of each feature' });
  await expect(weights.getByRole('columnheader').nth(1)).toHaveText(/^−0\.\d/);
  await expect(weights.getByText(/^No penalty: \d{3}$/)).toBeVisible();
  await inMenu(page, 'Show', (menu) => menu.getByLabel('Per standard deviation').check());
  await button(page, 'Undo').click();
  await expect(area).toHaveText(inMetres);

  await page.getByLabel('Hectares').uncheck();
  await page.getByLabel('Missing values').check();
  await expect(story(page)).toContainText(/\d+ missing values/);
  await page.getByLabel('Typing error').check();
  await chooseView(page, 'Data');
  await expect(page.getByRole('cell', { name: '5000', exact: true })).toBeVisible();
  await expect(page.getByRole('cell', { name: 'missing' }).first()).toBeVisible();
});

test('height: more columns than rows fit perfectly, and the lasso selects the real ones most often', async ({
  page,
}) => {
  await inScenarioMenu(page, 'Height');
  await page.getByRole('slider', { name: 'Useless features' }).fill('200');
  await expect(zeros(page)).toHaveText('0 of 204');
  await expect(story(page)).toContainText('Many sets of weights fit equally well');
  expect(await figureIn(page, 'Training error')).toBeLessThan(1e-20);

  await choosePenalty(page, 'L1 (lasso)');
  await typeLambda(page, '0.1');
  await openPanel(page, 'Stability');
  const ranked = page.getByRole('table', { name: 'Stability of each feature' }).getByRole('rowheader');
  await expect(ranked.nth(2)).toHaveText('length at birth');
  expect((await ranked.allTextContents()).slice(0, 4).join()).not.toContain('dice');
  await inMenu(page, 'Show', (menu) => menu.getByLabel('Largest weight first').check());
  await expect(
    page.getByRole('table', { name: 'Weight of each feature' }).getByRole('rowheader').first(),
  ).toHaveText('sex = male');
});

test(
  'a classifier is set by C, and its confusion matrix gives its accuracy',
  { tag: '@both' },
  async ({ page }) => {
    await inScenarioMenu(page, 'Two classes');
    await expect(cField(page)).toHaveValue('∞');
    await expect(zeros(page)).toHaveText('0 of 10');
    await expect(page.getByText('True weight', { exact: true })).toBeVisible();
    await typeInto(cField(page), '0.5');
    // λ = 1 ÷ (2 × 140 rows × C)
    await expect.poll(async () => Number(await lambdaField(page).inputValue())).toBeCloseTo(1 / 140, 4);
    await choosePenalty(page, 'L1 (lasso)');
    await typeInto(cField(page), '0.001');
    await expect(zeros(page)).toHaveText('10 of 10');
    await typeInto(cField(page), '1');

    await inModelMenu(page, 'Linear SVM');
    await expect(scoresIn(page, 'Log loss')).toHaveText(['undefined', 'undefined']);
    await expect(page.getByText('True weight', { exact: true })).toBeHidden();
    await chooseView(page, 'Fit');
    await page.getByRole('combobox', { name: 'Show' }).selectOption('validation');
    const matrix = page.getByRole('table', { name: 'Confusion matrix', exact: true });
    const total = async (name) =>
      (await matrix.getByRole('cell', { name }).allInnerTexts()).reduce(
        (sum, text) => sum + parseInt(text),
        0,
      );
    await expect.poll(() => total(/right|wrong/)).toBe(40);
    expect(await numberIn(scoresIn(page, 'Accuracy').last())).toBe(2.5 * (await total('right')));
    await expect(matrix.locator('tbody td')).toHaveText([/right/, /wrong/, /wrong/, /right/]);

    const counts = await matrix.locator('tbody td').allTextContents();
    await button(page, 'Pin').click();
    await typeInto(cField(page), '0.001');
    await expect(matrix.locator('tbody td')).not.toHaveText(counts);
    await expect(page.getByRole('table', { name: 'Pinned confusion matrix' }).locator('tbody td')).toHaveText(
      counts,
    );
    await expect(page.getByRole('table', { name: 'Scores' })).toContainText(
      /Now\s+L1, C = 0\.001\s*Pinned\s+L1, C = 1/,
    );
  },
);

test('the boundary of two features turns upright when the lasso drops one', async ({ page }) => {
  await inScenarioMenu(page, 'Palmer penguins');
  await chooseView(page, 'Data');
  await expect(page.getByText(/Gorman and the Palmer Station.*CC0/)).toBeVisible();
  await page.getByLabel('Predict').selectOption('sex');
  await page.getByLabel('Beak only').check();
  await chooseView(page, 'Fit');
  const slant = async () => {
    const ends = (await page.getByTestId('boundary').getAttribute('d'))
      .slice(1)
      .split('L')
      .map((end) => end.split(','));
    return Math.min(...[0, 1].map((side) => Math.abs(ends[0][side] - ends[1][side])));
  };
  await expect(page.getByRole('figure', { name: 'The decision boundary' })).toBeVisible();
  expect(await slant()).toBeGreaterThan(0.1);
  await choosePenalty(page, 'L1 (lasso)');
  await typeLambda(page, '0.17');
  await expect(zeros(page)).toHaveText('1 of 2');
  await expect.poll(slant).toBeLessThan(1e-9);
});

test('separable classes show no number until there is a penalty', async ({ page }) => {
  const rows = Array.from({ length: 30 }, (_, i) => [i, (i * 7) % 11, i < 15 ? 'no' : 'yes']);
  await importTable(page, 'exam.csv', joined([['hours', 'naps', 'passed'], ...rows]));
  await expect(page.getByRole('region', { name: 'Experiment' })).toContainText('The classes are separable');
  await expect(readout(page, 'Training error')).toHaveText('–');
  await button(page, 'See where the boundary is heading').click();
  await expect(page.getByText('towards the boundary with the widest margin')).toBeVisible();
  await expect(page.getByTestId('boundary')).toHaveAttribute('d', /\dL\d/);
  await expect(scoresIn(page, 'Accuracy').first()).toHaveText('100%');
  await expect(scoresIn(page, 'Log loss').first()).toHaveText('undefined');
  await chooseView(page, 'Weights');
  await typeLambda(page, '0.01');
  await expect(weightOf(page, 'hours')).toHaveText(/^\d/);
});

test('the penguins predict their species, with weights for each', async ({ page }) => {
  await inScenarioMenu(page, 'Palmer penguins');
  await page.getByLabel('Predict').selectOption('species');
  await choosePenalty(page, 'L1 (lasso)');
  await typeLambda(page, '0.03');
  await expect(zeros(page)).toHaveText(/^\d+ of 24$/);
  await expect(weightOf(page, 'Adelie: beak length')).toHaveText(/^−\d/);
  await page.getByLabel('Class', { exact: true }).selectOption({ label: 'Gentoo' });
  await expect(weightOf(page, 'flipper length')).toHaveText(/^\d/);
  await expect(page.getByRole('group', { name: 'Formula' })).toContainText('score for Gentoo');
  await chooseView(page, 'Fit');
  await expect(page.getByRole('table', { name: 'Confusion matrix' }).locator('tbody td')).toHaveCount(9);
});

test('a target of a few whole numbers is a regression until it is taken as classes', async ({ page }) => {
  const rows = Array.from({ length: 60 }, (_, i) => [(i * 7) % 11, (i * 5) % 13, 1 + (i % 5)]);
  await importTable(page, 'reviews.csv', joined([['price', 'wait', 'stars'], ...rows]));
  await expect(zeros(page)).toHaveText('0 of 2');
  await inModelMenu(page, 'Logistic regression');
  await expect(zeros(page)).toHaveText('0 of 10');
  await button(page, 'Model').click();
  await expect(page.getByText('The SVM separates only two classes.')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Linear SVM' })).toHaveCount(0);
});

test('a note on a surprising weight goes away with its table', async ({ page }) => {
  await inScenarioMenu(page, 'Rent');
  await expect(zeros(page)).toHaveText('0 of 10');
  await typeLambda(page, '0.3');
  const note = page.getByText('rooms grew as λ rose.');
  await expect(note).toBeVisible();
  await inScenarioMenu(page, 'Twin columns');
  await expect(weightOf(page, 'area in m²')).toHaveText('19.6');
  await expect(note).toBeHidden();
});

test('a wide table’s columns keep their width, and scroll to the last', async ({ page }) => {
  await inScenarioMenu(page, 'Height');
  await chooseView(page, 'Data');
  await expect(page.getByRole('columnheader', { name: 'sex' })).toBeInViewport();
  await page
    .getByRole('table', { name: 'Training set' })
    .evaluate((table) => table.scrollTo(table.scrollWidth, 0));
  for (const name of ['dice roll 38', 'dice roll 40'])
    await expect(page.getByRole('columnheader', { name })).toBeInViewport({ ratio: 0.9 });
});
