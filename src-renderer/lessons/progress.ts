import {
  recordOfStep,
  stepsFor,
  type LessonRecord,
  type StepName,
  type StepRecord,
} from '#contract/lessons/answers.ts';
import { work } from '#renderer/files/work.svelte.ts';
import type { Entry } from './library.ts';
import { trialOf } from './trial.svelte.ts';

export function recordOf(entry: Entry): LessonRecord | undefined {
  const trial = trialOf(entry);
  return trial ? trial.record : work.parts.lessons.find(({ id }) => id === entry.id);
}

const savedSteps = (entry: Entry): StepRecord[] => recordOf(entry)?.steps ?? [];

export const stepRecordOf = (entry: Entry, step: StepName): StepRecord =>
  recordOfStep(step, savedSteps(entry));

export const countDone = (entry: Entry): number =>
  entry.lesson.steps.filter((step) => stepRecordOf(entry, step).isDone).length;

/** −1 when the lesson is complete. An assignment is so once it is handed in, on the page after its last step. */
export function firstStepToDo(entry: Entry): number {
  const { assignment, steps } = entry.lesson;
  if (recordOf(entry)?.assignment?.sitting?.isHandedIn) return -1;
  const index = steps.findIndex((step) => !stepRecordOf(entry, step).isDone);
  return assignment && index < 0 ? steps.length : index;
}

/** Lists every step, done or not, so that a class table can count them without the lesson. */
export function keepRecord(entry: Entry, changed?: StepRecord): void {
  const { id, title, source, lesson } = entry;
  const steps = stepsFor(lesson.steps, savedSteps(entry)).map((step) =>
    step.id === changed?.id ? changed : step,
  );
  putRecord(entry, { id, title, source, steps });
}

export function putRecord(entry: Entry, record: LessonRecord): void {
  const trial = trialOf(entry);
  if (trial) return void (trial.record = record);
  const { lessons } = work.parts;
  const place = lessons.findIndex(({ id }) => id === record.id);
  work.amend({ lessons: place < 0 ? [...lessons, record] : lessons.with(place, record) });
}

export function forgetLesson(id: string): void {
  work.amend({ lessons: work.parts.lessons.filter((record) => record.id !== id) });
}
