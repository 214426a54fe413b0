import { rewordLesson } from '#contract/languages/texts.ts';
import type { LessonRecord } from '#contract/lessons/answers.ts';
import type { Lesson } from '#contract/lessons/lesson.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { inLocale } from '#contract/text.ts';

export interface Entry extends Pick<LessonRecord, 'id' | 'title' | 'source'> {
  lesson: Lesson;
}

const FIRST_COURSE_LESSONS = 12;

const TEXTS = import.meta.glob<string>('../../assets/lessons/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A file's name is the lesson's place in the list, and then the id that saved answers go by. */
export const IN_ENGLISH = Object.keys(TEXTS)
  .toSorted()
  .map((path) => {
    const [, place, id] = /(\d+)-([^/]+)\.yaml$/.exec(path) ?? [];
    return { id, number: Number(place), lesson: readLesson(TEXTS[path]) };
  });

/** Their words follow the language. */
export const BUILT_IN: Entry[] = IN_ENGLISH.map(({ id, number, lesson }) => ({
  id,
  get title() {
    return `${number}. ${this.lesson.title}`;
  },
  source: null,
  lesson: rewordLesson(lesson, `course.${id}`, inLocale),
}));

/** The built-in lessons, then those that came from files. One that cannot be read is left out, and its answers stay. */
export function entriesOf(records: readonly LessonRecord[]): Entry[] {
  return [...BUILT_IN, ...records.flatMap(ownEntry)];
}

/** The group that lists a lesson. */
export function courseOf(entry: Entry): 'first' | 'second' | 'own' {
  if (entry.source !== null) return 'own';
  return BUILT_IN.indexOf(entry) < FIRST_COURSE_LESSONS ? 'first' : 'second';
}

function ownEntry({ id, title, source }: LessonRecord): Entry[] {
  try {
    return source === null ? [] : [{ id, title, source, lesson: readLesson(source) }];
  } catch {
    return [];
  }
}
