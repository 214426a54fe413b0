// What belongs to the computer rather than to a learner's work: the theme and the language.

/** A browser with its storage turned off throws at any mention of it. */
export function preference(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is off or full. The choice then lasts until the page closes. */
export function keepPreference(key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
