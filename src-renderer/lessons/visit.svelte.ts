import type { ControlName } from '#contract/controls.ts';
import type { Experiment } from '#contract/experiment.ts';
import type { Step, Values } from '#contract/lessons/lesson.ts';
import { work } from '#renderer/files/work.svelte.ts';
import { controls } from '#renderer/state/controls.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { addStep, startTimeline, type Timeline } from '#renderer/state/timeline.ts';
import { worker } from '#renderer/state/worker.ts';
import { lookUp } from './glossary/look-up.svelte.ts';
import type { Entry } from './library.ts';
import { withNumbers } from './wording.ts';

/** These only show things, so they can stay while the lab may not be changed. */
export const DISPLAYS: readonly ControlName[] = ['objective', 'diagnosis'];

/** A step of a lesson or an assignment, for as long as it is on screen. */
export class Visit {
  readonly entry: Entry;
  readonly step: Step;
  protected isAbandoned = false;

  /** Undefined until the worker has answered. */
  values = $state.raw<Values>();
  /** Why the step cannot be shown. */
  problem = $state<string>();

  constructor(entry: Entry, step: Step) {
    this.entry = entry;
    this.step = step;
    worker.ask('stepNumbers', step).then(
      (values) => (this.values = values),
      ({ message }: Error) => (this.problem = message),
    );
  }

  /** With the numbers of the step's set-up. */
  worded(text: string): string {
    return withNumbers(text, this.step, this.values ?? {});
  }

  /** A check that is still with the worker must not land in the work of whoever comes next. */
  abandon(): void {
    this.isAbandoned = true;
    controls.isPanelHidden = lookUp.areNotesHidden = false;
  }

  /** With no undo history, unless it is to follow `earlier`. */
  protected show(experiment: Experiment, earlier?: Timeline): void {
    session.show(earlier ? addStep(earlier, experiment) : startTimeline(experiment));
    // The lab starts afresh, so that no sweep or training runs on.
    work.generation++;
  }
}
