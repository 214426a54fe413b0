import {
  chooseAxis,
  choosePenalty,
  figureIn,
  lambdaField,
  openLab,
  openPanel,
  readout,
  typeLambda,
} from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { inScenarioMenu } from './support/table.ts';

const slider = (page, name) => page.getByRole('slider', { name, exact: true });
const axisTitle = (page) => page.getByTitle('Horizontal axis');

test(
  'λ is typed and read as a textbook’s, or by its degrees of freedom',
  { tag: '@both' },
  async ({ page }) => {
    await openPanel(page, 'Paths');
    await chooseAxis(page, 'λ′ = nλ/2', '0.06');
    await expect(lambdaField(page)).toHaveValue('0.01');
    await chooseAxis(page, 'ln λ′', '-18');
    await expect(lambdaField(page)).toHaveValue('1.2692e-9');

    await chooseAxis(page, 'degrees of freedom', '4');
    await expect(axisTitle(page)).toHaveText('Degrees of freedom: 4');
    await slider(page, 'λ on the chart').press('End');
    await expect(axisTitle(page)).toHaveText('Degrees of freedom: 11');
    await choosePenalty(page, 'L1 (lasso)');
    await expect(axisTitle(page)).toContainText('not monotone');
    expect(await axeViolations(page)).toEqual([]);
  },
);

test('an axis that separable classes leave undefined gives way to λ, and says why', async ({ page }) => {
  await openLab(page, 'Boundary');
  await openPanel(page, 'Paths');
  await chooseAxis(page, 'share');
  await expect(axisTitle(page)).toContainText('undefined');
  await axisTitle(page).click();
  await expect(page.getByRole('group', { name: 'Horizontal axis' })).toContainText(/separa/);
});

test('the error charts set the degree, and a table’s training size', async ({ page }) => {
  await openPanel(page, 'Errors');
  await slider(page, 'Degree on the chart').click();
  await expect(slider(page, 'Degree')).toHaveValue('8');
  expect(await axeViolations(page)).toEqual([]);

  await openLab(page, 'Table');
  await inScenarioMenu(page, 'Height');
  await openPanel(page, 'Errors');
  const [cursor, lab] = [slider(page, 'Training rows on the chart'), page.getByRole('main')];
  await cursor.press('Home');
  await expect(lab).toContainText('Fitted to 5 of the');
  await expect.poll(() => figureIn(page, 'Training error')).toBeLessThan(1e-9);
  await cursor.press('End');
  await expect(lab).not.toContainText('Fitted to');
});

test('ridge has a band where a posterior exists, and the lasso only a mode', async ({ page }) => {
  await openPanel(page, 'Prior');
  await slider(page, 'Degree').fill('15');
  await expect(page.getByText('too few points for a posterior')).toBeVisible();
  await typeLambda(page, '0.03');
  await expect(page.getByTestId('band')).toBeVisible();
  await expect(page.getByRole('tabpanel').last()).toContainText('σ/√(nλ) = 0.500');
  expect(await axeViolations(page)).toEqual([]);
  await choosePenalty(page, 'L1 (lasso)');
  await expect(page.getByRole('tabpanel').last()).toContainText('posterior mode');
  await expect(page.getByTestId('band')).toBeHidden();
});

test('an Lq region is convex from q = 1, and leaves the lab’s own fit alone', async ({ page }) => {
  await openLab(page, 'Geometry');
  await openPanel(page, 'Lq shapes');
  for (const [q, words] of [
    ['0', 'the two axes'],
    ['0.9', 'Not convex'],
    ['1', 'Only just convex'],
    ['1.1', 'every chord stays inside'],
  ]) {
    await slider(page, 'Power q').fill(q);
    await expect(page.getByRole('tabpanel').last()).toContainText(words);
  }
  await expect(readout(page, 'Weights exactly zero')).toHaveText('1 of 2');
  expect(await axeViolations(page)).toEqual([]);
});
