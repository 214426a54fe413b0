import * as v from 'valibot';
import { PlaysSchema } from '../challenge/plays.ts';
import { ExperimentSchema, OPENING_EXPERIMENT, type Experiment } from '../experiment.ts';
import { LessonRecordsSchema } from '../lessons/answers.ts';

export const LONGEST_NAME = 100;

/** All that belongs to one learner: what a saved file and the autosave hold. */
export const WorkSchema = v.strictObject({
  /** Empty if they gave no name. */
  learner: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  /** Free play. */
  experiment: ExperimentSchema,
  /** The challenge's rounds. */
  plays: v.optional(PlaysSchema),
  lessons: LessonRecordsSchema,
});

export type Work = v.InferOutput<typeof WorkSchema>;

export const OPENING_WORK: Work = {
  learner: '',
  experiment: OPENING_EXPERIMENT,
  lessons: [],
};

/** The hashes of the tables that an experiment refers to, which are saved with it. */
export function attachmentsOf({ table, ownTable }: Experiment): string[] {
  const hashes = [table.source, ownTable?.source].flatMap((source) =>
    source?.kind === 'file' ? source.hash : [],
  );
  return [...new Set(hashes)];
}
