import { cubicInOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import type { Truth } from '#contract/calls/challenge.ts';
import { challenge } from '#renderer/state/challenge.svelte.ts';

const SWEEP_MS = 1100;

/** A round's true function and test points, which its commit uncovers from x = 0 to x = 1. */
export function revealedCurve(): { readonly current: Truth['curve'] } {
  const uncovered = Tween.of(() => (challenge.truth ? 1 : 0), {
    duration: () => (prefersReducedMotion.current ? 0 : SWEEP_MS),
    easing: cubicInOut,
  });
  const current = $derived.by(() => {
    if (!challenge.truth?.curve) return undefined;
    const { trace, points } = challenge.truth.curve;
    const end = ({ length }: ArrayLike<number>): number => Math.max(2, Math.ceil(uncovered.current * length));
    return {
      trace: { x: trace.x.subarray(0, end(trace.x)), y: trace.y.subarray(0, end(trace.x)) },
      points: { x: points.x.slice(0, end(points.x)), y: points.y.slice(0, end(points.x)) },
    };
  });
  return {
    get current() {
      return current;
    },
  };
}
