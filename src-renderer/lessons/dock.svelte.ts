// The little of the lessons that loads at launch. The rest comes when it is first asked for.
import { ASSIGNMENT_FILE } from '#contract/lessons/answers.ts';
import type { Opener } from '#renderer/files/pick.ts';

export const dock = $state({ isOpen: false, isEditing: false });

export const LESSON_OPENER: Opener = {
  ...ASSIGNMENT_FILE,
  async open(file, signal) {
    if (dock.isEditing) await (await import('./editor/editor.svelte.ts')).editor.openFile(file, signal);
    else await (await import('./own-lessons.ts')).openOwnLesson(file, signal);
  },
};
