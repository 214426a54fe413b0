import { work } from '#renderer/files/work.svelte.ts';
import { challenge } from '#renderer/state/challenge.svelte.ts';
import { controls } from '#renderer/state/controls.svelte.ts';
import { Attempt } from './attempt.svelte.ts';
import { dock } from './dock.svelte.ts';
import type { Entry } from './library.ts';

/** Which lesson is on screen. While one is, free play is parked. */
class Player {
  entry = $state.raw<Entry>();
  /** One past the last step is the lesson's closing page. */
  index = $state(0);
  attempt = $state.raw<Attempt>();

  go(entry: Entry, index: number): void {
    if (challenge.round) work.returnToFreePlay();
    dock.isOpen = true;
    this.entry = entry;
    this.index = index;
    this.attempt?.abandon();
    const step = entry.lesson.steps.at(index);
    if (step) work.parkFreePlay();
    this.attempt = step && new Attempt(entry, step);
  }

  leave(): void {
    if (!this.entry) return;
    this.attempt?.abandon();
    this.entry = this.attempt = controls.only = undefined;
    work.resumeFreePlay();
    work.generation++;
  }
}

export const player = new Player();

work.beforeReplace(() => player.leave());
