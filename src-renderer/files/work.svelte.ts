import type { Experiment } from '#contract/experiment.ts';
import { attachmentsOf, OPENING_WORK, tablesOf, type Work } from '#contract/saved/work.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { startTimeline, type Timeline } from '#renderer/state/timeline.ts';

type Parts = Omit<Work, 'experiment'>;

/** Everything that is saved. Free play lives in `session`, except while it is parked for a lesson. */
class LearnersWork {
  parts = $state.raw<Parts>(OPENING_WORK);
  /** Goes up whenever other work takes the place of this, so that nothing left running can touch it. */
  generation = $state(0);
  #parked = $state.raw<Timeline>();
  readonly #replaceListeners: (() => void)[] = [];

  readonly #freePlay = $derived(this.#parked?.present ?? session.experiment);
  /** Its keys are always in one order, so that the same work gives the same bytes. */
  readonly current: Work = $derived({ ...OPENING_WORK, ...this.parts, experiment: this.#freePlay });

  /** The hashes of the tables that it, undo or redo refers to. */
  get tables(): string[] {
    const { past, present, future } = this.#parked ?? session.timeline;
    return [
      ...[...past, present, ...future, session.experiment].flatMap(attachmentsOf),
      ...tablesOf(this.current),
    ];
  }

  amend(changes: Partial<Parts>): void {
    this.parts = { ...this.parts, ...changes };
  }

  /** From now on, what `session` shows is not free play and is not saved. */
  parkFreePlay(): void {
    this.#parked ??= session.timeline;
  }

  resumeFreePlay(): void {
    if (this.#parked) session.show(this.#parked);
    this.#parked = undefined;
  }

  /** Hears that other work is about to take the place of this, as when a file is opened. */
  beforeReplace(listener: () => void): void {
    this.#replaceListeners.push(listener);
  }

  /** Ends whatever had parked free play. */
  returnToFreePlay(): void {
    for (const listener of this.#replaceListeners) listener();
    this.resumeFreePlay();
  }

  /** Makes it free play, in a step that can be undone. */
  takeUp(experiment: Experiment): void {
    this.returnToFreePlay();
    session.change(experiment);
    this.generation++;
  }

  replace({ experiment, ...parts }: Work): void {
    this.returnToFreePlay();
    this.parts = parts;
    session.show(startTimeline(experiment));
    this.generation++;
  }
}

export const work = new LearnersWork();
