// Which language to speak, and whose way of writing numbers, given the system's settings and the user's.
import { ENGLISH } from '../text.ts';

export interface SystemLocale {
  /** BCP 47 tags, the most wanted first. */
  languages: readonly string[];
  /** The tag for numbers and dates, which Windows and macOS set apart from the language. */
  region: string;
}

/** Takes pt_BR and fr_FR.UTF-8 too. Undefined if it is no language's tag, as with the system locale "C". */
export function tagOf(name: string): string | undefined {
  const tag = name.replace(/[.@].*/, '').replaceAll('_', '-');
  if (/^[a-z]{2}(-[A-Z]{2})?$/.test(tag)) return tag;
  try {
    return /^[a-z]{2,3}(-|$)/i.test(tag) ? new Intl.Locale(tag).baseName : undefined;
  } catch {
    return undefined;
  }
}

const baseOf = (tag: string): string => tag.split('-')[0];
const scriptOf = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script;
const countryOf = (tag: string): string => /-([A-Z]{2}|\d{3})\b/.exec(tag)?.[0] ?? '';

/** The first of the system's languages that is on offer. A reader of Traditional Chinese gets Simplified only as a last resort. */
export function systemLanguage({ languages }: SystemLocale, offered: readonly string[]): string {
  const wanted = languages.flatMap((name) => tagOf(name) ?? []);
  const kin = (tag: string): string[] => offered.filter((other) => baseOf(other) === baseOf(tag));
  for (const tag of wanted) {
    const found = offered.includes(tag)
      ? tag
      : kin(tag).find((other) => baseOf(tag) !== 'zh' || scriptOf(other) === scriptOf(tag));
    if (found) return found;
  }
  return wanted.flatMap(kin)[0] ?? ENGLISH.language;
}

/** The system's own while the app is in the system's language. Otherwise, as the system's country writes that language. */
export function usualRegion(system: SystemLocale, language: string, offered: readonly string[]): string {
  const region = tagOf(system.region);
  if (!region) return language;
  const isOwn = [systemLanguage(system, offered), region].map(baseOf).includes(baseOf(language));
  if (isOwn) return region;
  // Intl takes the English of most countries to be American.
  if (baseOf(language) === 'en') return countryOf(region) === '-US' ? 'en-US' : language;
  return countryOf(language) ? language : baseOf(language) + countryOf(region);
}
