import { OPENING_EXPERIMENT, type Experiment, type LabName } from '#contract/experiment.ts';
import { addStep, redo, startTimeline, undo, type Timeline } from './timeline.ts';

/** The experiment on screen, and the only way to change it. */
class Session {
  timeline = $state.raw<Timeline>(startTimeline(OPENING_EXPERIMENT));
  readonly experiment = $derived(this.timeline.present);

  #gestures = $state(0);
  #hasGestureStep = false;
  /** During a gesture, changes make one undo step between them, and axes hold still. */
  readonly isInGesture = $derived(this.#gestures > 0);

  /** A change that can be undone. */
  change(changes: Partial<Experiment>): void {
    const { present } = this.timeline;
    const isSame = (key: keyof Experiment): boolean =>
      JSON.stringify(changes[key]) === JSON.stringify(present[key]);
    if (this.#hasGestureStep) return this.amend(changes);
    if ((Object.keys(changes) as (keyof Experiment)[]).every(isSame)) return;
    this.timeline = addStep(this.timeline, { ...present, ...changes });
    this.#hasGestureStep = this.isInGesture;
  }

  /** A change that is no step of its own, such as going to another lab. */
  amend(changes: Partial<Experiment>): void {
    this.timeline = { ...this.timeline, present: { ...this.timeline.present, ...changes } };
  }

  changeLab<Lab extends LabName>(lab: Lab, changes: Partial<Experiment[Lab]>): void {
    this.change({ [lab]: { ...this.experiment[lab], ...changes } });
  }

  amendLab<Lab extends LabName>(lab: Lab, changes: Partial<Experiment[Lab]>): void {
    this.amend({ [lab]: { ...this.experiment[lab], ...changes } });
  }

  /** Changes what is being looked at, such as the open panel. Undo and redo leave it as it is. */
  turnTo<Lab extends LabName>(lab: Lab, view: Partial<Experiment[Lab]>): void {
    const turn = (step: Experiment): Experiment => ({ ...step, [lab]: { ...step[lab], ...view } });
    const { past, present, future } = this.timeline;
    this.timeline = { past: past.map(turn), present: turn(present), future: future.map(turn) };
  }

  /** Returns the function that ends the gesture. */
  beginGesture(): () => void {
    let isOver = false;
    this.#gestures++;
    this.#hasGestureStep = false;
    return () => {
      if (isOver) return;
      isOver = true;
      this.#gestures--;
      this.#hasGestureStep = false;
    };
  }

  undo(): void {
    this.show(undo(this.timeline));
  }

  redo(): void {
    this.show(redo(this.timeline));
  }

  /** Puts another experiment on screen, with its own history. */
  show(timeline: Timeline): void {
    this.timeline = timeline;
    this.#hasGestureStep = false;
  }
}

export const session = new Session();
