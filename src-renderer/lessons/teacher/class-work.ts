// What a class has handed in, laid out as a table.
import { group } from 'd3-array';
import { stepsDone, type FirstAnswer, type LessonRecord } from '#contract/lessons/answers.ts';
import { readWork } from '#contract/saved/format.ts';

export interface Learner {
  /** Empty if they gave none. */
  name: string;
  file: string;
  lessons: LessonRecord[];
}

export interface LessonColumns {
  id: string;
  title: string;
  stepCount: number;
  /** The steps that somebody answered, numbered from 1. */
  questions: { number: number; step: string; wording: string }[];
}

export interface ClassWork {
  learners: Learner[];
  lessons: LessonColumns[];
  unread: { file: string; cause: string }[];
}

const alphabetical = new Intl.Collator('en-GB', { numeric: true }).compare;

/** One file at a time, so that a large folder takes no more memory than a small one. */
export async function readClass(files: readonly File[]): Promise<ClassWork> {
  const learners: Learner[] = [];
  const unread: ClassWork['unread'] = [];
  for (const handedIn of files) {
    const file = handedIn.webkitRelativePath?.replace(/^[^/]*\//, '') || handedIn.name;
    try {
      const { learner, lessons } = await readWork(handedIn);
      learners.push({ name: learner.trim(), file, lessons });
    } catch (error) {
      unread.push({ file, cause: (error as Error).message });
    }
  }
  learners.sort((a, b) => alphabetical(a.name || a.file, b.name || b.file) || alphabetical(a.file, b.file));
  return { learners, lessons: columnsOf(learners), unread };
}

function columnsOf(learners: Learner[]): LessonColumns[] {
  const byLesson = group(
    learners.flatMap(({ lessons }) => lessons),
    ({ id }) => id,
  );
  const lessons = [...byLesson].map(([id, records]) => {
    const bySteps = group(
      records.flatMap(({ steps }) => steps),
      ({ title }) => title,
    );
    const questions = [...bySteps].flatMap(([step, answers], index) => {
      const wording = answers.find(({ first }) => first)?.first?.question;
      return wording === undefined ? [] : [{ number: index + 1, step, wording }];
    });
    return { id, title: records[0].title, stepCount: bySteps.size, questions };
  });
  // Two editions of a teacher's lesson share a title, and must still be told apart.
  return lessons
    .toSorted((a, b) => alphabetical(a.id, b.id))
    .map((lesson, index, all) => {
      const earlier = all.slice(0, index).filter(({ title }) => title === lesson.title).length;
      return earlier > 0 ? { ...lesson, title: `${lesson.title} (${earlier + 1})` } : lesson;
    });
}

const recordIn = ({ lessons }: Learner, { id }: LessonColumns): LessonRecord | undefined =>
  lessons.find((record) => record.id === id);

export const stepsDoneBy = (learner: Learner, lesson: LessonColumns): number =>
  stepsDone(recordIn(learner, lesson));

export function firstAnswerOf(
  learner: Learner,
  lesson: LessonColumns,
  step: string,
): FirstAnswer | undefined {
  return recordIn(learner, lesson)?.steps.find(({ title }) => title === step)?.first ?? undefined;
}

/** Headings, then one row for each file, damaged ones too. */
export function classRows({ learners, lessons, unread }: ClassWork): (string | number)[][] {
  const headings = lessons.flatMap(({ title, stepCount, questions }) => [
    `${title}: steps done, of ${stepCount}`,
    ...questions.flatMap(({ number, wording }) => [
      `${title}, step ${number}: ${wording}`,
      `${title}, step ${number}: right first time`,
    ]),
  ]);
  const cellsOf = (learner: Learner): (string | number)[] =>
    lessons.flatMap((lesson) => [
      stepsDoneBy(learner, lesson),
      ...lesson.questions.flatMap(({ step }) => {
        const first = firstAnswerOf(learner, lesson, step);
        return first ? [first.answer, Number(first.isRight)] : ['', ''];
      }),
    ]);
  return [
    ['Name', 'File', ...headings, 'Problem'],
    ...learners.map((learner) => [learner.name, learner.file, ...cellsOf(learner), '']),
    ...unread.map(({ file, cause }) => ['', file, ...headings.map(() => ''), cause]),
  ];
}
