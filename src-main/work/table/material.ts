import type { TableSubject } from '#contract/calls/table.ts';
import type { SetName } from '#contract/table.ts';
import type { Rows } from '../../engine/model.ts';
import { pick } from '../../engine/rows.ts';
import { createRandom } from '../../engine/samples/random.ts';
import { stratifiedOrder } from '../../engine/samples/stratify.ts';
import type { Task } from '../../engine/task.ts';
import { dataWord } from '../../messages/data.ts';
import { rowsFor } from '../../tables/dataset.ts';
import type { Material } from '../study/study.ts';
import { splitTableOf, inBothUnits, linesOf } from './split-table.ts';
import { populationOf } from './population.ts';

/** With more rows than this for each column, the kind of penalty hardly matters, and no rival is worth its wait. */
const ROWS_PER_COLUMN = 5;
const WEAKEST_RIVAL_PENALTY = 0.005;

export function* tableMaterial(subject: TableSubject): Task<Material> {
  const { loss, standardise, source } = subject;
  const splitTable = yield* splitTableOf(subject);
  const { dataset, split, sets } = splitTable;
  const { target, classes } = rowsFor(dataset, loss);
  const rows = yield* sets();
  const rowsIn = (set: SetName): Rows => ({
    columns: rows[set].columns,
    target: pick(target, split[set]),
  });
  const training = rowsIn('training');
  return {
    model: { loss, standardise, classCount: classes?.length },
    training,
    validation: rowsIn('validation'),
    test: rowsIn('test'),
    foldOrder: () =>
      stratifiedOrder(
        training.target,
        (classes ?? dataset.classes) !== undefined,
        createRandom(subject.seed, 'folds'),
      ),
    pictureOf: (fit) => ({ weightsIn: inBothUnits(fit.weights, rows.spreads) }),
    population:
      source.kind === 'scenario' && splitTable.trueWeights
        ? () => populationOf({ settings: source.settings, products: splitTable.products })
        : undefined,
    rivals:
      splitTable.trueWeights || training.target.length < ROWS_PER_COLUMN * training.columns.length
        ? [{ subject: { ...subject, standardise: true }, l1Ratio: 1, weakest: WEAKEST_RIVAL_PENALTY }]
        : [],
    naming: {
      featureNames: dataset.features.map(({ name }) => name),
      targetName: dataset.targetName,
      classes,
      labelsOf: (set) => linesOf(splitTable, split[set]),
      labelName: dataWord(source.kind === 'file' ? 'csv.line' : 'csv.row'),
      inScripts: splitTable.featureIds && {
        featureNames: splitTable.featureIds,
        classes: classes?.map(splitTable.idOf),
      },
    },
  };
}
