import type { Experiment } from '#contract/experiment.ts';
import { fingerprint } from '#contract/fingerprint.ts';
import type { Step } from '#contract/lessons/lesson.ts';
import { answerTo, type Answer } from '#contract/lessons/sitting.ts';
import { controls } from '#renderer/state/controls.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import type { Entry } from '../library.ts';
import { DISPLAYS, Visit } from '../visit.svelte.ts';
import { keepAnswer, sittingOf } from './records.ts';

/** A step of an assignment. It gives no verdict, and keeps the latest answer until the work is handed in. */
export class Answering extends Visit {
  /** As in a lesson, a task leaves more of a small screen to the lab. */
  readonly phase: 'try' | 'answer';
  readonly #sitting: string | undefined;
  readonly answer = $derived.by(() => answerTo(this.step.id, sittingOf(this.entry)));
  readonly isLocked = $derived.by(() => sittingOf(this.entry)?.isHandedIn ?? false);

  constructor(entry: Entry, step: Step) {
    super(entry, step);
    this.#sitting = sittingOf(entry)?.id;
    this.phase = step.task ? 'try' : 'answer';
    this.show(this.answer?.kind === 'state' ? this.answer.experiment : step.start);
    controls.only = step.controls.filter((name) => !this.isLocked || DISPLAYS.includes(name));
    controls.isPanelHidden = step.question?.hidePanel ?? false;
  }

  give(answer: Answer | undefined): void {
    if (!this.isAbandoned && sittingOf(this.entry)?.id === this.#sitting)
      keepAnswer(this.entry, this.step.id, answer);
  }

  /** A task's answer is the lab as the learner leaves it. */
  giveLab(experiment: Experiment): void {
    const { id, start, task } = this.step;
    if (!task) return;
    const isUntouched = fingerprint(experiment) === fingerprint(start);
    this.give(isUntouched ? undefined : { step: id, kind: 'state', experiment });
  }

  /** In a step that can be undone, since it takes back a task's answer. */
  restart(): void {
    if (!this.isLocked) this.show(this.step.start, session.timeline);
  }

  /** A sweep or a training run may still be going, and its latest state not yet kept. */
  override abandon(): void {
    this.giveLab(session.experiment);
    super.abandon();
  }
}
