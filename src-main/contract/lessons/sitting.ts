// What is saved of an assignment: a learner's raw answers, by ids and with no verdicts, and a teacher's own marks.
import * as v from 'valibot';
import { ExperimentSchema } from '../experiment.ts';
import { numberBetween, wholeBetween } from '../numbers.ts';
import { HashSchema } from '../saved/attachment.ts';

export const LONGEST_NAME = 100;
export const LONGEST_SENTENCES = 2000;
export const LONGEST_COMMENT = 500;
export const MOST_MARKS = 100;
const MOST_ANSWERS = 40;
/** The last moment that a `Date` can hold. */
export const LATEST_TIME = 8.64e15;

export const textUpTo = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));

const Id = textUpTo(80);

const AnswerSchema = v.variant('kind', [
  v.strictObject({ step: Id, kind: v.literal('choice'), option: Id }),
  v.strictObject({ step: Id, kind: v.literal('number'), value: v.pipe(v.number(), v.finite()) }),
  v.strictObject({ step: Id, kind: v.literal('state'), experiment: ExperimentSchema }),
  v.strictObject({ step: Id, kind: v.literal('sentences'), text: textUpTo(LONGEST_SENTENCES) }),
]);

/** One learner's go at an assignment. */
const SittingSchema = v.strictObject({
  /** Random. It tells repeated saves from the work of a namesake. */
  id: Id,
  /** The name that the data comes from. */
  learner: textUpTo(LONGEST_NAME),
  /** In ms since 1970. It rises with every change, even on a machine whose clock is behind. */
  changedAt: wholeBetween(0, LATEST_TIME),
  isHandedIn: v.boolean(),
  answers: v.pipe(v.array(AnswerSchema), v.maxLength(MOST_ANSWERS)),
});

export const AssignmentRecordSchema = v.strictObject({
  /** The table that it carries, which is saved as any other is. */
  table: v.optional(v.strictObject({ name: textUpTo(1000), hash: HashSchema })),
  /** Absent until the learner has given a name. */
  sitting: v.optional(SittingSchema),
});

export const TeacherMarkSchema = v.strictObject({
  /** Names the assignment, the hand-in and the step. */
  place: textUpTo(4000),
  /** A fingerprint of the answer that was marked. */
  answer: Id,
  /** Null leaves the app's own mark. */
  marks: v.nullable(numberBetween(0, MOST_MARKS)),
  comment: textUpTo(LONGEST_COMMENT),
});

export type Answer = v.InferOutput<typeof AnswerSchema>;
export type Sitting = v.InferOutput<typeof SittingSchema>;
export type AssignmentRecord = v.InferOutput<typeof AssignmentRecordSchema>;
export type TeacherMark = v.InferOutput<typeof TeacherMarkSchema>;

export const answerTo = (stepId: string, sitting: Sitting | undefined): Answer | undefined =>
  sitting?.answers.find(({ step }) => step === stepId);
