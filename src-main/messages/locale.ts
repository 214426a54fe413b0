// The language that this thread speaks, and how it writes numbers and dates. The page chooses, and tells the others.

/** By key. */
export type Texts = Record<string, string>;

/** Plain data, so that it can be sent. */
export interface Locale {
  /** A BCP 47 tag: of the words. */
  language: string;
  /** A BCP 47 tag: of numbers and dates, which Mexico and Spain write differently. */
  region: string;
  texts: Texts;
  /** The English that each text translates, for a pack that may be older than the app. */
  sources?: Texts;
}

export const ENGLISH: Locale = { language: 'en-GB', region: 'en-GB', texts: {} };

let current = ENGLISH;
let onRead: (() => void) | undefined;

export function locale(): Locale {
  onRead?.();
  return current;
}

export function setLocale(next: Locale): void {
  current = next;
}

/** Lets the page track whatever depends on the locale, and so redraw it at a change. */
export function watchLocale(listener: () => void): void {
  onRead = listener;
}

/** Makes a value when it is first wanted, and again after each change of locale. */
export function perLocale<Value>(make: (locale: Locale) => Value): () => Value {
  let made: { locale: Locale; value: Value } | undefined;
  return () => {
    const now = locale();
    if (made?.locale !== now) made = { locale: now, value: make(now) };
    return made.value;
  };
}

/** Undefined if the language lacks it. */
export function translationOf(key: string, english: string): string | undefined {
  const { texts, sources } = locale();
  return sources && sources[key] !== english ? undefined : texts[key];
}

/** What another thread needs of the locale, given the English that it may say. */
export function localeFor(english: Texts): Locale {
  const { language, region } = locale();
  const texts = Object.keys(english).map((key) => [key, translationOf(key, english[key])]);
  return { language, region, texts: Object.fromEntries(texts.filter(([, text]) => text)) };
}
