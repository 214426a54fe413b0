import { withoutTable } from '#contract/lessons/carried-table.ts';
import { learnersCopy } from '#contract/lessons/copy.ts';
import { forLearner } from '#contract/lessons/personal.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { work } from '#renderer/files/work.svelte.ts';
import { challenge } from '#renderer/state/challenge.svelte.ts';
import { controls } from '#renderer/state/controls.svelte.ts';
import { Answering } from './assignments/answering.svelte.ts';
import { holdTable } from './assignments/hold-table.ts';
import { begin, sittingOf } from './assignments/records.ts';
import { Attempt } from './attempt.svelte.ts';
import { dock } from './dock.svelte.ts';
import type { Entry } from './library.ts';
import { Trial, trialOf, type TrialEntry } from './trial.svelte.ts';

/** Which lesson or assignment is on screen. While one is, free play is parked. */
class Player {
  entry = $state.raw<Entry>();
  /** One past the last step is the closing page, where an assignment is handed in. */
  index = $state(0);
  attempt = $state.raw<Attempt | Answering>();

  go(entry: Entry, index: number): void {
    if (challenge.round) work.returnToFreePlay();
    if (this.entry && trialOf(this.entry) !== trialOf(entry)) this.leave();
    const { lesson } = entry;
    const name = sittingOf(entry)?.learner;
    // An assignment has no data until it has a name.
    const isNameless = lesson.assignment !== undefined && name === undefined;
    if (isNameless) this.leave();
    dock.isOpen = true;
    this.entry = entry;
    this.index = index;
    this.attempt?.abandon();
    const step = isNameless ? undefined : forLearner(lesson, name ?? '').steps.at(index);
    controls.isSeedFixed = lesson.assignment !== undefined && !isNameless;
    if (step) work.parkFreePlay();
    else if (lesson.assignment) this.#lockLab();
    this.attempt = step && (lesson.assignment ? new Answering(entry, step) : new Attempt(entry, step));
  }

  /** Plays a lesson, or a master as the learner with this name would meet it. Nothing is saved. */
  tryOut(text: string, name: string, index = 0): void {
    const written = readLesson(text);
    const source = withoutTable(written.assignment === 'master' ? learnersCopy(text) : text);
    const trial = new Trial(text, holdTable(text, written));
    const entry: TrialEntry = {
      id: 'trial',
      title: written.title,
      source,
      lesson: readLesson(source),
      trial,
    };
    if (written.assignment) begin(entry, name);
    this.go(entry, index);
  }

  leave(): void {
    if (!this.entry) return;
    this.attempt?.abandon();
    trialOf(this.entry)?.end();
    this.entry = this.attempt = controls.only = undefined;
    controls.isSeedFixed = false;
    work.resumeFreePlay();
    work.generation++;
  }

  /** What is done to the last step's lab after leaving it would look like an answer, and be none. */
  #lockLab(): void {
    if (controls.only) controls.only = [];
  }
}

export const player = new Player();

work.beforeReplace(() => player.leave());
