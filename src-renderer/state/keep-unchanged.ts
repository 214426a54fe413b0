/** For each new list, gives back the last list's object wherever the new one has the same fields. Svelte then skips it. */
export function keepUnchanged<Item extends object>(): (items: Item[]) => Item[] {
  let last: Item[] = [];
  function isSame(item: Item, old: Item | undefined): boolean {
    for (const key in item) if (item[key] !== old?.[key]) return false;
    return true;
  }
  return (items) => (last = items.map((item, i) => (isSame(item, last[i]) ? last[i] : item)));
}
