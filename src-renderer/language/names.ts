// What the choice of language calls things. Neither needs the reader to know the language on screen.

/** In that language itself. */
export function nameOf(tag: string): string {
  const name =
    new Intl.DisplayNames([tag, 'en'], { type: 'language' }).of(tag === 'en-GB' ? 'en' : tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** A number and a date, as a region writes them. */
export function sampleOf(region: string): string {
  const numberingSystem = 'latn';
  const day = { year: 'numeric', month: '2-digit', day: '2-digit', calendar: 'gregory' } as const;
  const date = new Date(2024, 11, 31).toLocaleDateString(region, { ...day, numberingSystem });
  return `${(12345.6).toLocaleString(region, { numberingSystem })} · ${date}`;
}
