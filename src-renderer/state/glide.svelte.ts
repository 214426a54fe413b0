import { untrack } from 'svelte';
import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import { appearance } from './appearance.svelte.ts';
import { held } from './held.svelte.ts';
import { session } from './session.svelte.ts';

const GLIDE_MS = 320;

/** Gives the value at each share of the way, from 0 to 1. */
export type Interpolator<Value> = (from: Value, to: Value) => (share: number) => Value;

/**
 * Glides to each new value. A click or a key press makes one change; a gesture that makes a second is a drag, and is
 * followed at once. So is everything with reduced motion, on paper, or while `isLive`.
 */
export function glide<Value>(
  targetOf: () => Value,
  interpolate: Interpolator<Value>,
  isLive?: () => boolean,
): { readonly current: Value } {
  const progress = new Tween(1, { duration: GLIDE_MS, easing: cubicOut });
  const target = $derived.by(targetOf);
  let shown: { value: Value } | undefined;
  let hasChangedInGesture = false;

  /** Undefined for a change that is shown at once, so that a drag costs nothing extra. */
  const between = $derived.by(() => {
    const to = target;
    return untrack(() => {
      const isInstant =
        hasChangedInGesture || prefersReducedMotion.current || appearance.isOnPaper || isLive?.();
      hasChangedInGesture = session.isInGesture;
      return shown && !isInstant ? interpolate(shown.value, to) : undefined;
    });
  });
  const current = $derived(between && progress.current < 1 ? between(progress.current) : target);

  $effect.pre(() => {
    if (!session.isInGesture) hasChangedInGesture = false;
  });
  $effect.pre(() => {
    if (!between) return;
    untrack(() => {
      void progress.set(0, { duration: 0 });
      void progress.set(1);
    });
  });
  $effect(() => void (shown = { value: current }));

  return {
    get current() {
      return current;
    },
  };
}

/** The end of an axis, above 0. It holds still during a gesture, and then zooms to its new size. */
export function easedLimit(limitOf: () => number): { readonly current: number } {
  const limit = held(limitOf);
  return glide(
    () => limit.current,
    (from, to) => (share) => from ** (1 - share) * to ** share,
  );
}
