import { ensureString } from 'ensure-string';
import type { WorkedStep } from '#contract/calls/lessons.ts';
import { Refusal } from '#contract/files.ts';
import { ASSIGNMENT_FILE, isBegun, MOST_OWN_LESSONS } from '#contract/lessons/answers.ts';
import { carriedTable, withoutTable } from '#contract/lessons/carried-table.ts';
import type { Lesson } from '#contract/lessons/lesson.ts';
import { tableOf } from '#contract/lessons/needs.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { ownLessonId } from '#contract/lessons/yaml.ts';
import { message, t } from '#contract/text.ts';
import { attachments } from '#renderer/files/attachments.ts';
import type { Opener } from '#renderer/files/pick.ts';
import { work } from '#renderer/files/work.svelte.ts';
import { messages } from '#renderer/state/messages.svelte.ts';
import { worker } from '#renderer/state/worker.ts';
import { openDesk } from './assignments/desk.svelte.ts';
import { keepAssignment } from './assignments/records.ts';
import { player } from './player.svelte.ts';
import { firstStepToDo, forgetLesson, keepRecord } from './progress.ts';

/** Does each step by its own solution. Rejects, naming the step, if one cannot be done. */
export async function workThrough({ steps }: Lesson): Promise<WorkedStep[]> {
  const worked: WorkedStep[] = [];
  for (const [index, step] of steps.entries()) {
    const refuse = ({ message: cause }: Error): never => {
      throw new Refusal(message('lessonFile.atStep', { number: index + 1, title: step.title, cause }));
    };
    worked.push(await worker.ask('workStep', step).catch(refuse));
  }
  return worked;
}

/** For a teacher who means to mark, and must not be set to work on a learner's copy. */
export const MASTER_OPENER: Opener = {
  ...ASSIGNMENT_FILE,
  async open(file, signal) {
    const { assignment } = readLesson(ensureString(await file.arrayBuffer()));
    if (assignment !== 'master') throw new Refusal(message(assignment ? 'desk.isCopy' : 'desk.notMaster'));
    await openOwnLesson(file, signal);
  },
};

/**
 * Unless it has an id, an edited lesson is a new one, since its questions may differ. It replaces an older copy that
 * has no answers.
 */
export async function openOwnLesson(file: File, signal: AbortSignal): Promise<void> {
  const text = ensureString(await file.arrayBuffer());
  const [source, lesson] = [withoutTable(text), readLesson(text)];
  if (lesson.textbook) (await import('./textbook/typeset.ts')).checkFormulas(lesson.textbook.formulas);
  const hash = tableOf(lesson);
  const table = hash === undefined ? undefined : await carriedTable(text, hash);
  if (!lesson.assignment) await messages.during(t('lessonFile.trying'), workThrough(lesson));
  signal.throwIfAborted();
  if (lesson.assignment === 'master') return openDesk(text);

  const entry = { id: ownLessonId(source), title: lesson.title, source, lesson };
  const others = work.parts.lessons.filter((record) => record.source !== null && record.id !== entry.id);
  const outdated = others.filter((record) => record.title === entry.title && !isBegun(record));
  if (others.length - outdated.length >= MOST_OWN_LESSONS)
    throw new Refusal(message('lessonFile.tooMany', { most: MOST_OWN_LESSONS }));
  outdated.forEach(({ id }) => forgetLesson(id));
  const earlier = work.parts.lessons.find(({ id }) => id === entry.id);
  if (earlier?.assignment?.sitting && !lesson.assignment)
    throw new Refusal(message('assignment.sameId', { title: earlier.title }));
  if (earlier && earlier.title !== entry.title)
    messages.tell(t('lessonFile.replaces', { title: earlier.title }));
  player.leave();
  if (hash && table) attachments.add(hash, table);
  if (lesson.assignment) keepAssignment(entry);
  else keepRecord(entry);
  player.go(entry, Math.max(0, firstStepToDo(entry)));
}
