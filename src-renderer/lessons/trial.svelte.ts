import type { LessonRecord } from '#contract/lessons/answers.ts';
import type { Entry } from './library.ts';

/** A teacher's go at their own file, of which nothing is saved. */
export class Trial {
  record = $state.raw<LessonRecord>();
  /** The whole file, so that an assignment can be marked at the end. */
  readonly text: string;
  readonly end: () => void;

  constructor(text: string, end: () => void) {
    this.text = text;
    this.end = end;
  }
}

export type TrialEntry = Entry & { trial?: Trial };

export const trialOf = (entry: TrialEntry): Trial | undefined => entry.trial;
