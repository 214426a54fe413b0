import type { Experiment } from '../experiment.ts';
import type { Step, Values } from '../lessons/lesson.ts';

export interface TaskCheck {
  /** What to tell the learner about the first goal that is not met. Null if they all are. */
  shortfall: string | null;
  /** How many come before that one. */
  goalsMet: number;
  /** The numbers in the shortfall, or else in the explanation. */
  values: Values;
}

/** A step done by its own solution. */
export interface WorkedStep {
  before: Values;
  after: Values;
  solved: Experiment;
}

export interface LessonCalls {
  /** The numbers in all that is read before the task is checked. */
  stepNumbers: { request: Step; reply: Values };
  checkTask: { request: { step: Step; experiment: Experiment }; reply: TaskCheck };
  /** Refuses a step that passes with nothing done, or whose solution fails it or needs a hidden control. */
  workStep: { request: Step; reply: WorkedStep };
  csvFile: { request: (string | number)[][]; reply: string };
}
