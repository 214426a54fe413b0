import { sum } from 'd3-array';
import type { Outline, RowsRequest, TableRow } from '#contract/calls/table.ts';
import type { TableData } from '#contract/table.ts';
import { spreadOf } from '../../engine/study/translate.ts';
import { inSlices, type Task } from '../../engine/task.ts';
import { localDate } from '../../messages/notation.ts';
import { possibleClasses } from '../../tables/dataset.ts';
import { countMissing, cellAt, type Column } from '../../tables/table.ts';
import { splitTableOf, type SplitTable, inBothUnits } from './split-table.ts';

export function* tableOutline(data: TableData): Task<Outline> {
  const splitTable = yield* splitTableOf(data);
  const { dataset, split, units, trueWeights, credit, notice } = splitTable;
  const { training, validation, spreads } = yield* splitTable.sets();
  let missingCells = 0;
  yield* inSlices(dataset.columns.length, 2 * dataset.target.length, (from, to) => {
    missingCells += sum(dataset.columns.slice(from, to), countMissing);
  });
  return {
    features: dataset.features.map(({ name, column }, feature) => ({
      id: splitTable.featureIds?.[feature] ?? name,
      name,
      unit: units.get(column),
      isConstant: spreads[feature] === 0,
    })),
    target: { name: dataset.targetName, unit: units.get(dataset.targetName) },
    targetSpread: spreadOf(training.target),
    classes: possibleClasses(dataset),
    unvalidatedClass: lackedClass(dataset, validation.target),
    columns: usedColumns(splitTable).map(({ name, type }) => ({
      name,
      unit: units.get(name),
      isText: type === 'text',
    })),
    sizes: { training: split.training.length, validation: split.validation.length, test: split.test.length },
    unusedRows: splitTable.unusedRows ?? 0,
    trueWeights: trueWeights && inBothUnits(Float64Array.from(trueWeights), spreads),
    missingCells,
    credit,
    notice,
  };
}

function lackedClass({ classes, target }: SplitTable['dataset'], set: Float64Array): string | undefined {
  if (!classes || set.length === 0) return undefined;
  const [present, all] = [new Set(set), Float64Array.from(new Set(target)).sort()];
  return classes[all.findIndex((value) => !present.has(value))];
}

/** The target first. */
export function usedColumns({ table, dataset, products }: SplitTable): Column[] {
  // A column that is left out may be named as a product is.
  const plain = dataset.features.slice(0, dataset.features.length - (products?.pairs.length ?? 0));
  const byName = new Map(table.columns.map((column) => [column.name, column]));
  const names = new Set([dataset.targetName, ...plain.map(({ column }) => column)]);
  return [...names].flatMap((name) => byName.get(name) ?? []);
}

function shownCell(column: Column, row: number): TableRow['cells'][number] {
  const cell = cellAt(column, row);
  return column.type === 'date' && typeof cell === 'string' ? localDate(cell) : cell;
}

export function* tableRows({ data, set, rows, columns }: RowsRequest): Task<TableRow[]> {
  const splitTable = yield* splitTableOf(data);
  const shown = usedColumns(splitTable).slice(...columns);
  return Array.from(splitTable.split[set].subarray(...rows), (datasetRow) => {
    const row = splitTable.dataset.tableRows[datasetRow];
    return { line: splitTable.table.lines[row], cells: shown.map((column) => shownCell(column, row)) };
  });
}
