import { isWithin, type Flaw } from '#contract/lessons/editing/review.ts';
import type { Path } from '#contract/lessons/lesson.ts';
import { draftScope } from '../scope.ts';

/** Claims the faults at a path, and below it unless a nearer field has claimed them. */
export function claimFaults(pathOf: () => Path): { readonly shown: Flaw[] } {
  const scope = draftScope();
  const key = $derived(JSON.stringify(pathOf()));
  $effect(() => {
    const place = { path: JSON.parse(key) as Path };
    scope.places.add(place);
    return () => scope.places.delete(place);
  });
  const shown = $derived.by(() => {
    const own = pathOf();
    const isNearer = (flaw: Flaw): boolean =>
      [...scope.places].some(({ path }) => path.length > own.length && isWithin(flaw.path, path));
    return scope.flaws.filter(
      (flaw) => isWithin(flaw.path, own) && (scope.editing.isStrict || !flaw.isBlank) && !isNearer(flaw),
    );
  });
  return {
    get shown() {
      return shown;
    },
  };
}
