import type { Experiment } from '#contract/experiment.ts';
import type { LessonRecord } from '#contract/lessons/answers.ts';
import type { Work } from '#contract/saved/work.ts';
import { OPENING_TABLE } from '#contract/table.ts';

const isFile = (source: Experiment['table']['source'] | undefined, hash: string): boolean =>
  source?.kind === 'file' && source.hash === hash;

/** Undefined if the work does not refer to it. */
export function tableName(
  { experiment: { table, ownTable }, lessons }: Work,
  hash: string,
): string | undefined {
  const own = [table.source, ownTable?.source].filter((source) => source?.kind === 'file');
  return [...own, ...lessons.map(({ assignment }) => assignment?.table)].find((file) => file?.hash === hash)
    ?.name;
}

export function withoutTable({ ownTable, ...experiment }: Experiment, hash: string): Experiment {
  return {
    ...experiment,
    ...(isFile(experiment.table.source, hash) && { table: OPENING_TABLE }),
    ...(ownTable && !isFile(ownTable.source, hash) && { ownTable }),
  };
}

/** The answers stay, and opening the assignment's file again brings its table back. */
export const withoutCarriedTable = (lessons: LessonRecord[], hash: string): LessonRecord[] =>
  lessons.map(({ assignment, ...record }) => ({
    ...record,
    assignment: assignment?.table?.hash === hash ? { sitting: assignment.sitting } : assignment,
  }));
