import type { ControlName } from '#contract/controls.ts';

class Controls {
  /** The only controls to show, or undefined for all of them. */
  only = $state.raw<readonly ControlName[]>();
  /** While the open panel would give away the answer to a lesson's question. */
  isPanelHidden = $state(false);
  /** In an assignment, where it comes from the learner's name. */
  isSeedFixed = $state(false);

  shows(name: ControlName): boolean {
    return this.only?.includes(name) ?? true;
  }
}

export const controls = new Controls();
