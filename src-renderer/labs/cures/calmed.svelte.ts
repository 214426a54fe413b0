import { prefersReducedMotion } from 'svelte/motion';
import type { RunRequest, RunView } from '#contract/calls/cures.ts';
import type { CuresLab } from './cures-lab.svelte.ts';

/** What is drawn by lot at every step would strobe if it were shown in every frame. */
export const LOTTERY_MS = 350;
const REDUCED_MOTION_MS = 1500;

type Calmed = RunRequest & RunView;

/** The lab's answer, but during training a new one only every `intervalMs`. */
export function calmed(lab: () => CuresLab, intervalMs: number): { readonly current: Calmed | undefined } {
  let last: Calmed | undefined;
  let takenAt = -Infinity;
  const current = $derived.by(() => {
    const { isTraining, query } = lab();
    const { answer } = query;
    const wait = prefersReducedMotion.current ? REDUCED_MOTION_MS : intervalMs;
    if (!isTraining || performance.now() - takenAt >= wait) {
      takenAt = performance.now();
      last = answer && { ...answer.request, ...answer.reply };
    }
    return last;
  });
  return {
    get current() {
      return current;
    },
  };
}
