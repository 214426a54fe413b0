// The app's verdicts with the teacher's own marks laid over them.
import { sum } from 'd3-array';
import { fingerprint } from '#contract/fingerprint.ts';
import type { Lesson } from '#contract/lessons/lesson.ts';
import { nameKey } from '#contract/lessons/names.ts';
import type { TeacherMark } from '#contract/lessons/sitting.ts';
import { say, t } from '#contract/text.ts';
import type { MarkedClass, MarkedHandIn } from './mark-class.ts';
import type { Verdict } from './verdict.ts';

export interface Cell {
  verdict: Verdict;
  /** Null while it waits for the teacher. */
  marks: number | null;
  /** What the teacher has given, or a blank to fill in. */
  own: TeacherMark;
  /** The answer has changed since the teacher marked it. */
  isOutdated: boolean;
}

export interface Row {
  handIn: MarkedHandIn;
  cells: Cell[];
  total: number;
  toMark: number;
}

export const outOf = ({ steps }: Lesson): number => sum(steps, ({ marks }) => marks);

export const marksFor = ({ status, step }: Verdict): number | null =>
  status === 'open' ? null : status === 'right' ? step.marks : 0;

/** Gives the rows for a teacher's marks. What does not depend on them is worked out once. */
export function gradebookOf({
  master,
  handIns,
}: Pick<MarkedClass, 'master' | 'handIns'>): (given?: readonly TeacherMark[]) => Row[] {
  const blanks = handIns.map(({ name, sitting, verdicts }) =>
    verdicts.map(({ step, answer }): TeacherMark => ({
      place: [master.id, step.id, sitting.id, nameKey(name)].join(' '),
      answer: fingerprint(answer ?? null),
      marks: null,
      comment: '',
    })),
  );
  return (given = []) => {
    const byPlace = new Map(given.map((mark) => [mark.place, mark]));
    return handIns.map((handIn, row) => {
      const cells = handIn.verdicts.map((verdict, column): Cell => {
        const blank = blanks[row][column];
        const saved = byPlace.get(blank.place) ?? blank;
        const isOutdated = saved.answer !== blank.answer;
        const own = isOutdated ? blank : saved;
        const marks = own.marks === null ? marksFor(verdict) : Math.min(own.marks, verdict.step.marks);
        return { verdict, marks, own, isOutdated };
      });
      // Marks such as 0.1 and 0.2 must add up to 0.3.
      const total = Number(sum(cells, ({ marks }) => marks).toFixed(6));
      return { handIn, cells, total, toMark: cells.filter(({ marks }) => marks === null).length };
    });
  };
}

export function withMark(given: readonly TeacherMark[] = [], mark: TeacherMark): TeacherMark[] {
  const others = given.filter(({ place }) => place !== mark.place);
  return mark.marks === null && mark.comment === '' ? others : [...others, mark];
}

/** For a CSV file. An answer that is still to be marked has an empty cell. */
export function gradebookRows(master: Lesson, rows: readonly Row[]): (string | number)[][] {
  const perStep = (id: 'marks' | 'answer' | 'comment'): string[] =>
    master.steps.map(({ title, marks }, index) => t(`gradebook.${id}`, { number: index + 1, title, marks }));
  const headings = [
    t('class.name'),
    t('gradebook.total', { marks: outOf(master) }),
    t('gradebook.toMark'),
    ...perStep('marks'),
    t('gradebook.flags'),
    t('gradebook.notes'),
    t('class.csv.file'),
    ...perStep('answer'),
    ...perStep('comment'),
  ];
  const lines = rows.map(({ handIn: { name, flags, notes, file }, cells, total, toMark }) => [
    name,
    total,
    toMark,
    ...cells.map(({ marks }) => marks ?? ''),
    ...[flags, notes].map((remarks) => remarks.map((remark) => say(remark)).join(' ')),
    file,
    ...cells.map(({ verdict: { answer, given } }) =>
      answer?.kind === 'number' ? answer.value : (given ?? ''),
    ),
    ...cells.map(({ own }) => own.comment),
  ]);
  return [headings, ...lines];
}
