// What a worksheet or an answer key shows.
import type { WorkedStep } from '#contract/calls/lessons.ts';
import { Refusal } from '#contract/files.ts';
import { quantityOf, type Lesson, type Step } from '#contract/lessons/lesson.ts';
import { forLearner } from '#contract/lessons/personal.ts';
import { message } from '#contract/text.ts';
import { worker } from '#renderer/state/worker.ts';
import { workThrough } from '../own-lessons.ts';

export type SheetKind = 'worksheet' | 'key';

/** A lesson, or an assignment's master. */
export interface Printable {
  title: string;
  lesson: Lesson;
}

export interface SheetStep {
  step: Step;
  worked: WorkedStep;
  pictures: HTMLImageElement[];
}

export interface Sheet extends Printable {
  /** Empty if the learner is to write it. */
  name: string;
  steps: SheetStep[];
}

/** A worksheet shows nothing that comes after a task, so no network need be trained for it. */
const asItBegins = async (step: Step): Promise<WorkedStep> => ({
  before: await worker.ask('stepNumbers', step),
  after: {},
  solved: step.start,
});

/** An assignment's key pictures the lab that a number is read from. */
function asItIsRead(step: Step, worked: WorkedStep): WorkedStep {
  const { answer } = step.question ?? {};
  const at = typeof answer === 'string' ? quantityOf(step, answer).at : undefined;
  return at ? { ...worked, solved: at } : worked;
}

export async function sheetFor(
  { title, lesson: written }: Printable,
  name: string,
  kind: SheetKind,
): Promise<Sheet> {
  const lesson = forLearner(written, name);
  const working = kind === 'key' ? workThrough(lesson) : Promise.all(lesson.steps.map(asItBegins));
  const worked = await working.catch((error: Error) => {
    throw lesson.assignment ? new Refusal(message('paper.failedFor', { name, cause: error.message })) : error;
  });
  const isRead = kind === 'key' && lesson.assignment !== undefined;
  const steps = lesson.steps.map((step, index) => ({
    step,
    worked: isRead ? asItIsRead(step, worked[index]) : worked[index],
    pictures: [],
  }));
  return { title, lesson, name, steps };
}
