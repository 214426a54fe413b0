import type { TableSubject } from '#contract/calls/table.ts';
import type { TablePile } from '#contract/table.ts';
import type { Rows } from '../../engine/model.ts';
import { pick } from '../../engine/rows.ts';
import type { Task } from '../../engine/task.ts';
import { rowsFor } from '../../tables/dataset.ts';
import type { Material } from '../study/study.ts';
import { dealOf } from './deal.ts';

export function* tableMaterial(subject: TableSubject): Task<Material> {
  const { loss, standardise } = subject;
  const { dataset, split, piles } = yield* dealOf(subject);
  const { target } = rowsFor(dataset, loss);
  const dealt = yield* piles();
  const rowsIn = (pile: TablePile): Rows => ({
    columns: dealt[pile].columns,
    target: pick(target, split[pile]),
  });
  return {
    model: { loss, standardise },
    training: rowsIn('training'),
    validation: rowsIn('validation'),
    test: rowsIn('test'),
  };
}
