import { getContext, setContext } from 'svelte';
import { controls } from '#renderer/state/controls.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { appearance } from '#renderer/state/appearance.svelte.ts';
import { arrange, type Region, type Situation } from './arrangement.ts';
import { companionOf, inLanguage, LAB_NEEDS, PANEL_NEEDS, TABS_HEIGHT } from './needs.ts';

/** Which of a lab's regions has the large place, and which are folded for want of room. */
export class Frame {
  readonly lab = session.experiment.lab;
  /** In pixels, as measured: the room for the regions, and the toolbar that takes some of it. */
  readonly #sizeOf: () => { width: number; height: number; toolbarHeight: number };
  readonly #panel = $derived(session.experiment[this.lab].panel);
  #large = $state<Region>('hero');
  /** A lesson opens a panel only when its step is about it. */
  #preferred = $state<Region>(controls.only && this.#panel ? 'panel' : 'hero');

  readonly #panelNeed = $derived.by((): Situation['needs']['panel'] => {
    const hasTabs = controls.shows('panels');
    if (this.#panel === null) return hasTabs ? 'closed' : 'absent';
    const need = inLanguage(PANEL_NEEDS[this.#panel]);
    return { ...need, around: need.around + (hasTabs ? TABS_HEIGHT : 0) };
  });

  readonly arrangement = $derived.by(() => {
    const { rem } = appearance;
    const { width, height, toolbarHeight } = this.#sizeOf();
    const ifOpen = (region: Region): Region => (region === 'panel' && this.#panel === null ? 'hero' : region);
    const { hero, upper } = LAB_NEEDS[this.lab];
    return arrange({
      width: width / rem,
      height: height / rem,
      toolbarHeight: toolbarHeight / rem,
      isInLesson: controls.only !== undefined,
      rem,
      needs: {
        hero: inLanguage(hero),
        upper: inLanguage(upper),
        panel: this.#panelNeed,
      },
      large: ifOpen(this.#large),
      preferred: ifOpen(this.#preferred),
      companion: companionOf(this.lab, this.#panel),
    });
  });

  constructor(sizeOf: () => { width: number; height: number; toolbarHeight: number }) {
    this.#sizeOf = sizeOf;
  }

  has(region: Region): boolean {
    return region !== 'panel' || this.#panelNeed !== 'absent';
  }

  isFolded(region: Region): boolean {
    return this.arrangement.folded.includes(region);
  }

  unfold(region: Region): void {
    this.#preferred = region;
    // Or the next panel to be opened would take the large place unasked.
    if (this.#panel === null && this.#large === 'panel') this.#large = 'hero';
  }

  /** Undefined where there is nothing to swap: the region is large, and has not been put there. */
  swapFor(region: Region): 'enlarge' | 'restore' | undefined {
    if (region !== this.arrangement.large) return 'enlarge';
    return region !== 'hero' && region === this.#large ? 'restore' : undefined;
  }

  swap(region: Region): void {
    const { large } = this.arrangement;
    this.#large = region === large ? 'hero' : region;
    // The two that change places both stay in view.
    this.#preferred = region === 'hero' ? large : region;
  }

  /** Swaps the small region that is meant, if there is one. Otherwise swaps back, or enlarges the panel. */
  swapByKey(meant: Region | undefined): void {
    const { large } = this.arrangement;
    if (meant && meant !== large) this.swap(meant);
    else if (large !== 'hero') this.swap(large);
    else this.swap(this.#panel === null || this.isFolded('panel') ? 'upper' : 'panel');
  }
}

interface Place {
  frame: Frame;
  region: Region;
}

const PLACE = Symbol('place');

export const setPlace = (place: Place): Place => setContext(PLACE, place);

/** Of the calling component, if it is in a lab's frame. */
export const getPlace = (): Place | undefined => getContext(PLACE);
