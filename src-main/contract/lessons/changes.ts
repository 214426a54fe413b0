/** Part of an experiment, not yet checked. */
export type Changes = Record<string, unknown>;

export const isGroup = (value: unknown): value is Changes =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** These groups take a different set of settings for each kind, so a change of kind starts them afresh. */
const KIND_KEYS = new Map([
  ['source', 'kind'],
  ['settings', 'name'],
]);

/** Groups are merged, and anything else is replaced. */
export function withChanges(base: unknown, changes: unknown, groupName = ''): unknown {
  if (!isGroup(base) || !isGroup(changes)) return changes;
  const kindKey = KIND_KEYS.get(groupName);
  if (kindKey && kindKey in changes && changes[kindKey] !== base[kindKey]) return changes;
  const merged = Object.entries(changes).map(([key, value]) => [key, withChanges(base[key], value, key)]);
  return { ...base, ...Object.fromEntries(merged) };
}

/** The keys that lead to the first setting of `part` that `whole` does not share, if there is one. */
export function firstDifference(whole: unknown, part: unknown): string[] | undefined {
  if (!isGroup(part) || !isGroup(whole))
    return JSON.stringify(whole) === JSON.stringify(part) ? undefined : [];
  for (const [key, value] of Object.entries(part)) {
    const keys = firstDifference(whole[key], value);
    if (keys) return [key, ...keys];
  }
}
