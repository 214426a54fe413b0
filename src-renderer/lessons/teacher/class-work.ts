// What a class has handed in, laid out as a table.
import { greatest, group, rollup } from 'd3-array';
import { stepsDone, type FirstAnswer, type LessonRecord } from '#contract/lessons/answers.ts';
import { alphabetical, t, withDecimalMark } from '#contract/text.ts';
import {
  rankRounds,
  roundCells,
  roundHeadings,
  type ClassRound,
  type Judge,
} from '#renderer/challenge/class-rounds.ts';
import { readHandIns, type HandIns, type Learner } from './hand-ins.ts';

/** Learners may have had it in different words, or languages. The table uses the words that most of them saw. */
export interface Asked {
  /** Of the step, from 1. */
  number: number;
  step: string;
  wording: string;
  /** The words of each option that somebody chose, by its id. */
  options: Map<string | null, string>;
}

export interface LessonColumns {
  edition: string;
  title: string;
  stepCount: number;
  /** Those that somebody answered. */
  questions: Asked[];
}

export interface ClassWork extends HandIns {
  lessons: LessonColumns[];
  rounds: ClassRound[];
}

export async function readClass(folder: readonly File[], judge: Judge): Promise<ClassWork> {
  const handIns = await readHandIns(folder);
  return {
    ...handIns,
    lessons: columnsOf(handIns.learners),
    rounds: await rankRounds(handIns.learners, judge),
  };
}

/** Records with other steps come from another edition of the lesson, and get columns of their own. */
const editionOf = ({ id, steps }: LessonRecord): string => JSON.stringify([id, steps.map((step) => step.id)]);

const commonest = (texts: string[]): string =>
  greatest(group(texts, (text) => text).values(), (same) => same.length)?.[0] ?? '';

function columnsOf(learners: Learner[]): LessonColumns[] {
  const records = learners.flatMap(({ lessons }) => lessons);
  return [...group(records, editionOf)]
    .map(([edition, same]) => {
      const title = commonest(same.map((record) => record.title));
      return { edition, title, stepCount: same[0].steps.length, questions: questionsIn(same) };
    })
    .toSorted((a, b) => alphabetical(a.title, b.title) || alphabetical(a.edition, b.edition))
    .map((lesson, index, all) => {
      const earlier = all.slice(0, index).filter(({ title }) => title === lesson.title).length;
      return earlier > 0 ? { ...lesson, title: `${lesson.title} (${earlier + 1})` } : lesson;
    });
}

function questionsIn(records: LessonRecord[]): Asked[] {
  return records[0].steps.flatMap((_, index) => {
    const steps = records.map((record) => record.steps[index]);
    const answers = steps.flatMap(({ first }) => first ?? []);
    if (answers.length === 0) return [];
    return {
      number: index + 1,
      step: commonest(steps.map(({ title }) => title)),
      wording: commonest(answers.map(({ question }) => question)),
      options: rollup(
        answers.filter(({ option }) => option !== null),
        (same) => commonest(same.map(({ answer }) => answer)),
        ({ option }) => option,
      ),
    };
  });
}

const recordIn = ({ lessons }: Learner, { edition }: LessonColumns): LessonRecord | undefined =>
  lessons.find((record) => editionOf(record) === edition);

export const stepsDoneBy = (learner: Learner, lesson: LessonColumns): number =>
  stepsDone(recordIn(learner, lesson));

export function firstAnswerOf(
  learner: Learner,
  lesson: LessonColumns,
  { number, options }: Asked,
): FirstAnswer | undefined {
  const first = recordIn(learner, lesson)?.steps[number - 1].first;
  if (!first) return undefined;
  const isNumber = /^−?\d+\.\d+(e-?\d+)?$/.test(first.answer);
  return {
    ...first,
    answer: options.get(first.option) ?? (isNumber ? withDecimalMark(first.answer) : first.answer),
  };
}

/** Headings, then a row for each learner, and for each file that could not be read. */
export function classRows({ learners, lessons, rounds, unread }: ClassWork): (string | number)[][] {
  const headings = lessons.flatMap(({ title, stepCount, questions }) => [
    t('class.csv.stepsDone', { title, count: stepCount }),
    ...questions.flatMap(({ number, wording }) => [
      t('class.csv.answer', { title, number, question: wording }),
      t('class.csv.isCorrect', { title, number }),
    ]),
  ]);
  headings.push(...rounds.flatMap(roundHeadings));
  const cellsOf = (learner: Learner): (string | number)[] =>
    lessons.flatMap((lesson) => [
      stepsDoneBy(learner, lesson),
      ...lesson.questions.flatMap((asked) => {
        const first = firstAnswerOf(learner, lesson, asked);
        return first ? [first.answer, Number(first.isRight)] : ['', ''];
      }),
    ]);
  return [
    [t('class.name'), t('class.csv.file'), ...headings, t('class.csv.problem')],
    ...learners.map((learner) => [
      learner.name,
      learner.files.join('; '),
      ...cellsOf(learner),
      ...rounds.flatMap((round) => roundCells(round, learner)),
      learner.problems.join(' '),
    ]),
    ...unread.map(({ file, cause }) => ['', file, ...headings.map(() => ''), cause]),
  ];
}
