import * as v from 'valibot';
import { PlaysSchema } from '../challenge/plays.ts';
import { ExperimentSchema, OPENING_EXPERIMENT, type Experiment } from '../experiment.ts';
import { LessonRecordsSchema } from '../lessons/answers.ts';
import { LONGEST_NAME, TeacherMarkSchema } from '../lessons/sitting.ts';

export { LONGEST_NAME };

/** All that belongs to one learner: what a saved file and the autosave hold. */
export const WorkSchema = v.strictObject({
  /** Empty if they gave no name. */
  learner: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  /** Free play. */
  experiment: ExperimentSchema,
  /** The challenge's rounds. */
  plays: v.optional(PlaysSchema),
  lessons: LessonRecordsSchema,
  /** What a teacher has given to hand-ins. */
  marks: v.optional(v.array(TeacherMarkSchema)),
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

/** Those of free play, and those that assignments carry. */
export function tablesOf({ experiment, lessons }: Work): string[] {
  const carried = lessons.flatMap(({ assignment }) => assignment?.table?.hash ?? []);
  return [...new Set([...attachmentsOf(experiment), ...carried])];
}
