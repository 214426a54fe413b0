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

export interface Asked {
  /** Of the step, from 1. */
  number: number;
  step: string;
  wording: string;
}

export interface LessonColumns {
  edition: string;
  title: string;
  stepCount: number;
  /** Those that somebody answered. */
  questions: Asked[];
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

/** Records with other steps come from another edition of the lesson, and get columns of their own. */
const editionOf = ({ id, steps }: LessonRecord): string =>
  JSON.stringify([id, steps.map(({ title }) => title)]);

function columnsOf(learners: Learner[]): LessonColumns[] {
  const records = learners.flatMap(({ lessons }) => lessons);
  return [...group(records, editionOf)]
    .map(([edition, same]) => {
      const [{ title, steps }] = same;
      return { edition, title, stepCount: steps.length, questions: questionsIn(same) };
    })
    .toSorted((a, b) => alphabetical(a.title, b.title) || alphabetical(a.edition, b.edition))
    .map((lesson, index, all) => {
      const earlier = all.slice(0, index).filter(({ title }) => title === lesson.title).length;
      return earlier > 0 ? { ...lesson, title: `${lesson.title} (${earlier + 1})` } : lesson;
    });
}

/** An answer is only ever listed under the wording that was put to that learner. */
function questionsIn(records: LessonRecord[]): Asked[] {
  return records[0].steps.flatMap(({ title }, index) => {
    const wordings = new Set(records.flatMap(({ steps }) => steps[index].first?.question ?? []));
    return [...wordings].map((wording) => ({ number: index + 1, step: title, wording }));
  });
}

const recordIn = ({ lessons }: Learner, { edition }: LessonColumns): LessonRecord | undefined =>
  lessons.find((record) => editionOf(record) === edition);

export const stepsDoneBy = (learner: Learner, lesson: LessonColumns): number =>
  stepsDone(recordIn(learner, lesson));

export function firstAnswerOf(
  learner: Learner,
  lesson: LessonColumns,
  { number, wording }: Asked,
): FirstAnswer | undefined {
  const first = recordIn(learner, lesson)?.steps[number - 1].first;
  return first?.question === wording ? first : undefined;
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
      ...lesson.questions.flatMap((asked) => {
        const first = firstAnswerOf(learner, lesson, asked);
        return first ? [first.answer, Number(first.isRight)] : ['', ''];
      }),
    ]);
  return [
    ['Name', 'File', ...headings, 'Problem'],
    ...learners.map((learner) => [learner.name, learner.file, ...cellsOf(learner), '']),
    ...unread.map(({ file, cause }) => ['', file, ...headings.map(() => ''), cause]),
  ];
}
