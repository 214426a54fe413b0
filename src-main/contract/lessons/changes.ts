import { fingerprint } from '../fingerprint.ts';

/** Part of an experiment, not yet checked. */
export type Changes = Record<string, unknown>;

export const isGroup = (value: unknown): value is Changes =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** These groups take a different set of settings for each kind, so a change of kind starts them afresh. */
const KIND_KEYS = new Map([
  ['source', 'kind'],
  ['settings', 'name'],
]);

/** A source may lack these, and null takes one away. */
const OPTIONAL = ['trainingSize', 'shares', 'hasProducts', 'dates', 'origin'];

/** Whether `group` takes the place of `base`. A table's recipe is never changed in part. */
function isFreshStart(base: Changes, group: Changes, groupName: string): boolean {
  const kindKey = KIND_KEYS.get(groupName);
  return (
    groupName === 'recipe' || (kindKey !== undefined && kindKey in group && group[kindKey] !== base[kindKey])
  );
}

export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || fingerprint(a ?? null) === fingerprint(b ?? null);

/** Groups are merged, and anything else is replaced. */
export function withChanges(base: unknown, changes: unknown, groupName = ''): unknown {
  if (!isGroup(base) || !isGroup(changes) || isFreshStart(base, changes, groupName)) return changes;
  const merged = Object.entries(changes).map(([key, value]) => [key, withChanges(base[key], value, key)]);
  const whole = Object.entries({ ...base, ...Object.fromEntries(merged) });
  return Object.fromEntries(whole.filter(([key, value]) => value !== null || !OPTIONAL.includes(key)));
}

/** The fewest changes that turn `base` into `wanted`. */
export function changesBetween(base: Changes, wanted: Changes, groupName = ''): Changes {
  if (isFreshStart(base, wanted, groupName)) return wanted;
  const changed = Object.keys({ ...base, ...wanted }).filter((key) => !isSame(base[key], wanted[key]));
  return Object.fromEntries(
    changed.map((key) => {
      const [was, now] = [base[key], wanted[key]];
      return [key, isGroup(was) && isGroup(now) ? changesBetween(was, now, key) : (now ?? null)];
    }),
  );
}

/** The keys that lead to each setting of `part` that `whole` does not share. */
export function differences(whole: unknown, part: unknown): string[][] {
  if (!isGroup(part) || !isGroup(whole)) return isSame(whole, part) ? [] : [[]];
  return Object.entries(part).flatMap(([key, value]) =>
    differences(whole[key], value).map((keys) => [key, ...keys]),
  );
}
