import type { LessonRecord } from '#contract/lessons/answers.ts';
import type { Lesson } from '#contract/lessons/lesson.ts';
import { readLesson } from '#contract/lessons/read.ts';

export interface Entry extends Pick<LessonRecord, 'id' | 'title' | 'source'> {
  lesson: Lesson;
}

const TEXTS = import.meta.glob<string>('../../assets/lessons/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Saved answers go by a lesson's file name, and then by each step's title. */
export const BUILT_IN: Entry[] = Object.keys(TEXTS)
  .toSorted()
  .map((path) => {
    const id = path.replace(/^.*\/|\.yaml$/g, '');
    const lesson = readLesson(TEXTS[path]);
    return { id, title: `${parseInt(id)}. ${lesson.title}`, source: null, lesson };
  });

/** The built-in lessons, then those that came from files. One that cannot be read is left out, and its answers stay. */
export function entriesOf(records: readonly LessonRecord[]): Entry[] {
  return [...BUILT_IN, ...records.flatMap(ownEntry)];
}

function ownEntry({ id, title, source }: LessonRecord): Entry[] {
  try {
    return source === null ? [] : [{ id, title, source, lesson: readLesson(source) }];
  } catch {
    return [];
  }
}
