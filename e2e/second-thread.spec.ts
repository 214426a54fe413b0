import { availableParallelism } from 'node:os';
import { madeUpTable } from '../src-main/engine/fixtures/made-up.ts';
import { button, choosePenalty, openPanel } from './support/actions.ts';
import { expect, test } from './support/app.ts';
import { importTable, joined } from './support/table.ts';

// Ten folds of this take many times longer than is needed to start the thread.
const { columns, target } = madeUpTable(1, 4000, 200, 'logistic');
const TABLE = joined([
  [...columns.map((_, j) => `x${j}`), 'class'],
  ...[...target].map((value, row) => [
    ...columns.map((column) => column[row].toFixed(3)),
    value ? 'yes' : 'no',
  ]),
]);

async function countWorkers({ app, page }) {
  if (!app) return page.workers().length;
  return app.evaluate(() => {
    const below = ({ workers }) => workers.reduce((count, worker) => count + 1 + below(worker), 0);
    return below(process.report.getReport());
  });
}

test('a long cross-validation takes a second thread', { tag: '@main' }, async ({ running, page }) => {
  test.skip(availableParallelism() < 2, 'There is no second core.');
  test.slow();
  await importTable(page, 'classes.csv', TABLE);
  await choosePenalty(page, 'L1 (lasso)');
  await openPanel(page, 'Choose λ');
  expect(await countWorkers(running)).toBe(1);
  await page.getByLabel('Method', { exact: true }).selectOption('cross-validation');
  await page.getByLabel('Folds', { exact: true }).selectOption('10');
  await expect.poll(() => countWorkers(running), { timeout: 30_000 }).toBe(2);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 120_000 });
  await expect(button(page, /^Use/).first()).toBeEnabled();
});
