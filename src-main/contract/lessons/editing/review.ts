// Finds all that is wrong with a draft, each at its own field. Reading a file stops at the first fault.
import { OPENING_EXPERIMENT } from '../../experiment.ts';
import { t } from '../../text.ts';
import { changesBetween } from '../changes.ts';
import { Fault, faultsIn } from '../fault.ts';
import type { Path, Step } from '../lesson.ts';
import { readLesson } from '../read.ts';
import { resolveLesson } from '../resolve.ts';
import { LessonFileSchema, type WrittenStep } from '../schema.ts';
import type { Draft } from './draft.ts';
import { missingControls } from './from-lab.ts';

export interface Flaw {
  path: Path;
  cause: string;
  /** Only not filled in yet. */
  isBlank: boolean;
}

export interface Review {
  flaws: Flaw[];
  /** Each step that can be run, even if its words are unfinished. */
  steps: (Step | undefined)[];
}

export const isWithin = (path: Path, outer: Path): boolean =>
  outer.every((key, depth) => key === path[depth]);

function flawOf({ path, message: cause }: Pick<Fault, 'path' | 'message'>): Flaw {
  const isBlank = cause === t('lessonFile.empty');
  return { path, cause: isBlank ? t('editor.fault.blank') : cause, isBlank };
}

/** With `filler` in each place where a lesson must have words, and an assignment need not. */
function withFeedback(step: WrittenStep, filler: string): WrittenStep {
  const { question, task } = step;
  const options = question?.options?.map((option) =>
    option.right ? option : { feedback: filler, ...option },
  );
  const goals = task?.goals?.map((goal) => ({ otherwise: filler, ...goal }));
  return {
    explain: filler,
    ...step,
    question: question && { ...question, options },
    task: task && { ...task, goals },
  };
}

export function review(draft: Draft): Review {
  const { file, starts, isAssignment } = draft;
  const blanked = isAssignment ? file.steps : file.steps.map((step) => withFeedback(step, ''));
  const flaws = faultsIn(LessonFileSchema, { ...file, steps: blanked }).map(flawOf);

  const steps = file.steps.map((written, index) => {
    const [start, at] = [starts[index], ['steps', index]];
    if (written.title && file.steps.slice(0, index).some(({ title }) => title === written.title))
      flaws.push(flawOf({ path: [...at, 'title'], message: t('lessonFile.sameTitle') }));
    try {
      const alone = { ...withFeedback(written, '…'), setup: changesBetween(OPENING_EXPERIMENT, start) };
      const [step] = resolveLesson({ ...file, steps: [alone] }).steps;
      const missing = missingControls(step, step.task?.solution ?? {}).map((name) => t(`control.${name}`));
      if (missing.length === 0) return step;
      flaws.push(flawOf({ path: [...at, 'controls'], message: t('editor.fault.controls', { missing }) }));
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      flaws.push(flawOf({ path: [...at, ...fault.path.slice(2)], message: fault.message }));
    }
  });
  return { flaws: flaws.length > 0 ? flaws : flawsOfWhole(draft), steps };
}

/** Such as its size. The last word is that of the reader that learners will use. */
function flawsOfWhole({ text }: Draft): Flaw[] {
  try {
    readLesson(text);
    return [];
  } catch (error) {
    const { cause, message } = error as Error;
    return [flawOf(cause instanceof Fault ? cause : { path: [], message })];
  }
}
