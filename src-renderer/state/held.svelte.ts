import { session } from './session.svelte.ts';

/** Follows `valueOf`, except during a gesture, when it keeps the value that it had. For axes and ranges. */
export function held<Value>(valueOf: () => Value, isReleased?: () => boolean): { readonly current: Value } {
  let last: Value | undefined;
  const current = $derived.by(() => {
    if (!session.isInGesture || isReleased?.() || last === undefined) last = valueOf();
    return last;
  });
  return {
    get current() {
      return current;
    },
  };
}
