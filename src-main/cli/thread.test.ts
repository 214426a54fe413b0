import { expect, test } from 'vitest';
import { createFitter } from '../engine/fitter.ts';
import { madeUpTable } from '../engine/fixtures/made-up.ts';
import { finish } from '../engine/task.ts';
import { startThreadFromSource } from './thread.ts';

test('a real thread starts from the source, and reports the same errors', { timeout: 30_000 }, async () => {
  const fitter = finish(createFitter(madeUpTable(1, 50, 4), { loss: 'squared', standardise: true }));
  const foldOfRow = new Int32Array(50).map((_, row) => row % 5);
  const plan = { foldOfRow, lambdas: [0.1, 0.01], l1Ratio: 1, measure: 'loss' };
  const done = new Map();
  finish(fitter.crossValidate(plan, done));

  const thread = startThreadFromSource();
  thread.send({ kind: 'call', id: 7, name: 'folds', request: { id: 7, source: fitter.source, plan } });
  await expect.poll(thread.receive, { timeout: 20_000 }).toEqual({ id: 7, fold: 4, errors: done.get(4) });
  thread.stop();
});
