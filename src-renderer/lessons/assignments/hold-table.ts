import { carriedTable } from '#contract/lessons/carried-table.ts';
import type { Lesson } from '#contract/lessons/lesson.ts';
import { tableOf } from '#contract/lessons/needs.ts';
import { attachments } from '#renderer/files/attachments.ts';

/** Keeps the table in a file's text at hand for the worker, until the function that this returns is called. */
export function holdTable(text: string, lesson: Lesson): () => void {
  const hash = tableOf(lesson);
  return hash === undefined ? () => {} : attachments.hold(hash, carriedTable(text, hash));
}
