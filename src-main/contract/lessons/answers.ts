// What is saved of a learner's lessons. Answers go by ids. The wording beside them is what the learner saw, so that
// a class table needs no lesson to read them.
import * as v from 'valibot';
import { MEGABYTE, type FileKind } from '../files.ts';
import { AssignmentRecordSchema, textUpTo } from './sitting.ts';

export { MOST_MARKS } from './sitting.ts';

export const MOST_LESSON_STEPS = 20;
export const MOST_OWN_LESSONS = 12;
export const LONGEST_TITLE = 80;
export const LONGEST_WORDING = 400;
const MOST_RECORDS = 40;
const MOST_STEP_RECORDS = 2 * MOST_LESSON_STEPS;

export const LESSON_FILE: FileKind = {
  extensions: ['yaml', 'yml'],
  mostBytes: MEGABYTE / 20,
};

export const MOST_CARRIED_BYTES = 2 * MEGABYTE;

/** A lesson file with a table in it, as Base64. */
export const ASSIGNMENT_FILE: FileKind = { ...LESSON_FILE, mostBytes: 3 * MEGABYTE };

const FirstAnswerSchema = v.strictObject({
  question: textUpTo(LONGEST_WORDING),
  answer: textUpTo(LONGEST_WORDING),
  isRight: v.boolean(),
  /** The id of the chosen option. Null for a typed number, or an option that has none. */
  option: v.nullable(textUpTo(LONGEST_TITLE)),
});

const StepRecordSchema = v.strictObject({
  id: textUpTo(LONGEST_TITLE),
  title: textUpTo(LONGEST_TITLE),
  first: v.nullable(FirstAnswerSchema),
  isDone: v.boolean(),
});

const LessonRecordSchema = v.strictObject({
  id: textUpTo(LONGEST_TITLE),
  title: textUpTo(2 * LONGEST_TITLE),
  /** The text of a teacher's lesson file. Null for a built-in lesson. */
  source: v.nullable(textUpTo(LESSON_FILE.mostBytes)),
  steps: v.pipe(v.array(StepRecordSchema), v.maxLength(MOST_STEP_RECORDS)),
  /** Present if the source is a learner's copy of an assignment. A step is then done while it has an answer. */
  assignment: v.optional(AssignmentRecordSchema),
});

export const LessonRecordsSchema = v.pipe(v.array(LessonRecordSchema), v.maxLength(MOST_RECORDS));

export type FirstAnswer = v.InferOutput<typeof FirstAnswerSchema>;
export type StepRecord = v.InferOutput<typeof StepRecordSchema>;
export type LessonRecord = v.InferOutput<typeof LessonRecordSchema>;

export const stepsDone = (record: LessonRecord | undefined): number =>
  record?.steps.filter(({ isDone }) => isDone).length ?? 0;

const isTouched = ({ first, isDone }: StepRecord): boolean => first !== null || isDone;

export const isBegun = (record: LessonRecord): boolean => record.steps.some(isTouched);

export type StepName = Pick<StepRecord, 'id' | 'title'>;

/** What is saved of a step, under its present title. */
export function recordOfStep({ id, title }: StepName, saved: readonly StepRecord[]): StepRecord {
  const { first = null, isDone = false } = saved.find((step) => step.id === id) ?? {};
  return { id, title: title.slice(0, LONGEST_TITLE), first, isDone };
}

/** A record for each of a lesson's steps, and then any answers to steps that an earlier edition had. */
export function stepsFor(steps: readonly StepName[], saved: readonly StepRecord[]): StepRecord[] {
  const retired = saved.filter((record) => isTouched(record) && !steps.some(({ id }) => id === record.id));
  return [...steps.map((step) => recordOfStep(step, saved)), ...retired].slice(0, MOST_STEP_RECORDS);
}
