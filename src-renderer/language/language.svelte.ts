import { systemLanguage, tagOf, usualRegion } from '#contract/languages/choose.ts';
import type { Pack, Report } from '#contract/languages/pack.ts';
import {
  DATA_WORDS,
  ENGLISH,
  localeFor,
  setLocale,
  shellWords,
  watchLocale,
  type Locale,
} from '#contract/text.ts';
import { host } from '#renderer/state/host.ts';
import { keepPreference, preference } from '#renderer/state/preferences.ts';
import { worker } from '#renderer/state/worker.ts';
import { BUILT_IN_PACKS } from './built-in.ts';

const [LANGUAGE, REGION, PACKS] = ['language', 'region', 'packs'];
const packKey = (tag: string): string => `pack-${tag}`;

type Words = Omit<Locale, 'region'>;

/** The language on screen, the user's choice of it, and the packs that they have added. */
class Language {
  /** Undefined while they follow the system. */
  chosen = $state(preference(LANGUAGE));
  chosenRegion = $state(tagOf(preference(REGION) ?? ''));
  /** The tags of the user's own packs, each of which stands in for any built-in one with its tag. */
  own = $state.raw(preference(PACKS)?.split(' ').filter(tagOf) ?? []);
  isDialogOpen = $state(false);
  /** On the pack that was last opened. */
  report = $state.raw<Report & { file: string; isKept: boolean }>();
  #spoken = $state.raw(ENGLISH);
  /** Own packs that have been read, or that storage had no room for. */
  readonly #packs: Record<string, Pack> = {};

  readonly offered = $derived(
    [...this.own, ENGLISH.language, ...Object.keys(BUILT_IN_PACKS)].filter(
      (tag, i, all) => all.indexOf(tag) === i,
    ),
  );
  readonly tag = $derived(
    this.chosen && this.offered.includes(this.chosen)
      ? this.chosen
      : systemLanguage(host.system, this.offered),
  );
  readonly usualRegion = $derived(usualRegion(host.system, this.tag, this.offered));
  readonly isModelMade = $derived(this.tag in BUILT_IN_PACKS && !this.own.includes(this.tag));

  start(): Promise<void> {
    watchLocale(() => void this.#spoken);
    return this.#speak();
  }

  choose(tag: string): Promise<void> {
    keepPreference(LANGUAGE, (this.chosen = tag));
    return this.#speak();
  }

  chooseRegion(region: string | undefined): Promise<void> {
    keepPreference(REGION, (this.chosenRegion = region));
    return this.#speak();
  }

  /** Switches to it. False if it cannot be kept for the next launch. */
  async add(pack: Pack): Promise<boolean> {
    const { language: tag } = pack;
    this.#packs[tag] = pack;
    const isKept = keepPreference(packKey(tag), JSON.stringify(pack));
    this.#list([...this.own.filter((other) => other !== tag), tag]);
    await this.choose(tag);
    return isKept;
  }

  remove(tag: string): Promise<void> {
    keepPreference(packKey(tag), undefined);
    this.#list(this.own.filter((other) => other !== tag));
    this.report = undefined;
    return this.#speak();
  }

  #list(own: string[]): void {
    this.own = own;
    keepPreference(PACKS, own.filter((tag) => preference(packKey(tag))).join(' ') || undefined);
  }

  #ownPack(tag: string): Pack | undefined {
    try {
      const pack: Pack = (this.#packs[tag] ??= JSON.parse(preference(packKey(tag)) ?? ''));
      return pack.texts && pack.sources && pack;
    } catch {
      return undefined;
    }
  }

  async #wordsOf(tag: string): Promise<Words> {
    const own = this.own.includes(tag) ? this.#ownPack(tag) : undefined;
    return own ?? { language: tag, texts: (await BUILT_IN_PACKS[tag]?.()) ?? {} };
  }

  async #speak(): Promise<void> {
    const { tag } = this;
    const words = await this.#wordsOf(tag);
    // A later choice has overtaken this one.
    if (tag !== this.tag) return;
    const locale = { ...words, region: this.chosenRegion ?? this.usualRegion };
    setLocale(locale);
    // Before the page is redrawn, which asks the worker again.
    worker.setLocale(localeFor(DATA_WORDS));
    host.setLocale(localeFor(shellWords()));
    document.documentElement.lang = tag;
    this.#spoken = locale;
  }
}

export const language = new Language();
