// A lesson file as it is written. docs/writing-lessons.md describes it for teachers. Which of its optional
// parts a lesson, an assignment's master or a learner's copy must have is in needs.ts.
import * as v from 'valibot';
import { CONTROLS } from '../controls.ts';
import { MOST_STEPS } from '../cures.ts';
import { MOST_POINTS } from '../curve.ts';
import { numberBetween, wholeBetween } from '../numbers.ts';
import { say, t, type MessageId } from '../text.ts';
import { LONGEST_TITLE, MOST_LESSON_STEPS, MOST_MARKS } from './answers.ts';
import { isGroup, type Changes } from './changes.ts';
import { METRICS, type MetricName } from './metrics.ts';

const MOST_NUMBERS = 12;

const cause = (id: MessageId) => (): string => say({ id });

/** YAML reads an unquoted 12 as a number, and a teacher means it as text. */
const textUpTo = (length: number): v.GenericSchema<unknown, string> =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value)),
    v.string(),
    v.trim(),
    v.nonEmpty(cause('lessonFile.empty')),
    v.maxLength(length, () => t('lessonFile.tooLong', { most: length })),
  );

const listOf = <Item extends v.GenericSchema>(
  item: Item,
  fewest: number,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(
    v.array(item),
    v.minLength(fewest, () => t('lessonFile.tooFewEntries', { fewest })),
    v.maxLength(most, () => t('lessonFile.tooManyEntries', { most })),
  );

const Title = textUpTo(LONGEST_TITLE);
const NO_ID = cause('lessonFile.expected.id');
const Id = v.optional(v.pipe(v.string(NO_ID), v.regex(/^[a-z][a-z\d-]{0,39}$/i, NO_ID)));
const Line = textUpTo(300);
const Passage = textUpTo(1500);
const Hints = v.optional(listOf(Passage, 0, 5), []);
const Amount = numberBetween(-1e300, 1e300);
const NAME = /^[a-z][a-z\d]{0,39}$/i;
const Name = v.pipe(v.string(), v.regex(NAME, cause('lessonFile.expected.name')));
const NO_AMOUNT = cause('lessonFile.expected.amount');
const AmountOrName = v.union([Amount, v.pipe(v.string(), v.regex(NAME, NO_AMOUNT))], NO_AMOUNT);
const ChangesSchema = v.custom<Changes>(isGroup, cause('lessonFile.expected.group'));

const NumberSchema = v.strictObject({
  measure: v.picklist(Object.keys(METRICS) as MetricName[]),
  of: v.optional(listOf(Title, 1, 20)),
  times: v.optional(listOf(Amount, 1, 20)),
  at: v.optional(v.union([v.literal('start'), ChangesSchema], cause('lessonFile.expected.at'))),
});

const CONDITION = {
  number: v.optional(Name),
  is: v.optional(AmountOrName),
  atLeast: v.optional(AmountOrName),
  atMost: v.optional(AmountOrName),
};

export type Condition = v.InferOutput<v.ObjectSchema<typeof CONDITION, undefined>>;

const hasLimit = ({ is, atLeast, atMost }: Condition): boolean => (is ?? atLeast ?? atMost) !== undefined;

const OptionSchema = v.strictObject({
  id: Id,
  text: Line,
  right: v.optional(v.boolean(), false),
  /** While this holds of the set-up, the option is right in place of the one marked so. */
  rightWhen: v.optional(
    v.pipe(
      v.strictObject({ ...CONDITION, number: Name }),
      v.check((condition) => hasLimit(condition), cause('assignmentFile.needs.limit')),
    ),
  ),
  feedback: v.optional(Passage),
});

const QuestionSchema = v.strictObject({
  ask: Line,
  options: v.optional(listOf(OptionSchema, 2, 6)),
  answer: v.optional(AmountOrName),
  /** The learner writes, and the teacher marks. */
  sentences: v.optional(v.boolean()),
  within: v.optional(numberBetween(0, 1e300)),
  slips: v.optional(listOf(v.strictObject({ answer: AmountOrName, feedback: Passage }), 0, 8), []),
  hints: Hints,
  hidePanel: v.optional(v.boolean(), false),
});

const GoalSchema = v.pipe(
  v.strictObject({ has: v.optional(ChangesSchema), ...CONDITION, otherwise: v.optional(Passage) }),
  v.check(
    ({ has, number, ...limits }) =>
      has ? number === undefined && !hasLimit(limits) : number !== undefined && hasLimit(limits),
    cause('lessonFile.needs.goal'),
  ),
);

/** What a learner might do, in this order. */
const SolutionSchema = v.strictObject({
  set: v.optional(ChangesSchema),
  movePoint: v.optional(
    v.strictObject({ number: wholeBetween(1, MOST_POINTS), by: numberBetween(-1e9, 1e9) }),
  ),
  relabelPoint: v.optional(wholeBetween(1, MOST_POINTS)),
  useWinner: v.optional(v.boolean()),
  openTest: v.optional(v.picklist(['honestly', 'and tune'])),
  train: v.optional(wholeBetween(1, MOST_STEPS)),
  compare: v.optional(v.boolean()),
});

const TaskSchema = v.strictObject({
  do: Passage,
  goals: v.optional(listOf(GoalSchema, 1, 8)),
  hints: Hints,
  solution: v.optional(SolutionSchema),
});

const StepSchema = v.pipe(
  v.strictObject({
    id: Id,
    title: Title,
    setup: v.optional(ChangesSchema),
    controls: v.optional(listOf(v.picklist(CONTROLS), 0, CONTROLS.length), []),
    numbers: v.optional(v.pipe(v.record(Name, NumberSchema), v.maxEntries(MOST_NUMBERS)), {}),
    say: Passage,
    question: v.optional(QuestionSchema),
    task: v.optional(TaskSchema),
    explain: v.optional(Passage),
    marks: v.optional(wholeBetween(1, MOST_MARKS)),
  }),
  v.check(({ question, task }) => Boolean(question ?? task), cause('lessonFile.needs.activity')),
  v.check(({ task, controls }) => !task || controls.length > 0, cause('lessonFile.needs.controls')),
);

/** Each formula is in TeX, and `where` explains its symbols. */
const TextbookSchema = v.strictObject({
  say: v.optional(Passage),
  formulas: listOf(Line, 1, 4),
  where: v.optional(Passage),
});

/** The code is shown, and never run. */
const PythonSchema = v.strictObject({ say: v.optional(Passage), code: Passage });

export const LessonFileSchema = v.strictObject({
  format: v.literal(1, cause('lessonFile.expected.format')),
  id: Id,
  /** Absent in a lesson. */
  assignment: v.optional(v.picklist(['master', 'copy'])),
  title: Title,
  about: v.optional(Line),
  steps: listOf(StepSchema, 1, MOST_LESSON_STEPS),
  remember: v.optional(listOf(Line, 0, 6), []),
  textbook: v.optional(TextbookSchema),
  python: v.optional(PythonSchema),
});

export type LessonFile = v.InferOutput<typeof LessonFileSchema>;
export type WrittenStep = v.InferOutput<typeof StepSchema>;
export type WrittenNumber = v.InferOutput<typeof NumberSchema>;
export type Question = v.InferOutput<typeof QuestionSchema>;
export type Option = v.InferOutput<typeof OptionSchema>;
export type Goal = v.InferOutput<typeof GoalSchema>;
export type Solution = v.InferOutput<typeof SolutionSchema>;
