import type { Experiment } from '../experiment.ts';
import type { Quantity } from '../lessons/lesson.ts';

export interface EditorCalls {
  measure: { request: { quantity: Quantity; experiment: Experiment }; reply: number };
  /** What `of` calls each weight, with its name on screen. */
  weightNames: { request: Experiment; reply: [id: string, name: string][] };
}
