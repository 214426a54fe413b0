// What is saved of a learner's lessons. It holds its own wording, so a class table needs no lesson to read it.
import * as v from 'valibot';
import { MEGABYTE, type FileKind } from '../files.ts';

export const MOST_LESSON_STEPS = 20;
export const MOST_OWN_LESSONS = 12;
export const LONGEST_TITLE = 80;
export const LONGEST_WORDING = 400;
const MOST_RECORDS = 40;

export const LESSON_FILE: FileKind = {
  name: 'lesson',
  extensions: ['yaml', 'yml'],
  mostBytes: MEGABYTE / 20,
};

const textUpTo = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));

const FirstAnswerSchema = v.strictObject({
  question: textUpTo(LONGEST_WORDING),
  answer: textUpTo(LONGEST_WORDING),
  isRight: v.boolean(),
});

const StepRecordSchema = v.strictObject({
  /** Tells the steps of a lesson apart. */
  title: textUpTo(LONGEST_TITLE),
  first: v.nullable(FirstAnswerSchema),
  isDone: v.boolean(),
});

const LessonRecordSchema = v.strictObject({
  id: textUpTo(LONGEST_TITLE),
  title: textUpTo(2 * LONGEST_TITLE),
  /** The text of a teacher's lesson file. Null for a built-in lesson. */
  source: v.nullable(textUpTo(LESSON_FILE.mostBytes)),
  steps: v.pipe(v.array(StepRecordSchema), v.maxLength(2 * MOST_LESSON_STEPS)),
});

export const LessonRecordsSchema = v.pipe(v.array(LessonRecordSchema), v.maxLength(MOST_RECORDS));

export type FirstAnswer = v.InferOutput<typeof FirstAnswerSchema>;
export type StepRecord = v.InferOutput<typeof StepRecordSchema>;
export type LessonRecord = v.InferOutput<typeof LessonRecordSchema>;

export const stepsDone = (record: LessonRecord | undefined): number =>
  record?.steps.filter(({ isDone }) => isDone).length ?? 0;

export const isBegun = (record: LessonRecord | undefined): boolean =>
  record?.steps.some(({ first, isDone }) => first !== null || isDone) ?? false;
