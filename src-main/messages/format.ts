import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { CATALOGUE } from './catalogue.ts';
import { ENGLISH, locale, perLocale, translationOf } from './locale.ts';
import { message, type Message, type MessageId, type Value, type ValuesFor } from './message.ts';
import { dateFormat, numberFormat, withDecimalMark, withLocalNumbers } from './notation.ts';

const PLACEHOLDER = /\{(\w+)\}/g;
/** A plural, a select, a formatted number or an escape. */
const NEEDS_ICU = /\{(?!\w+\})|'['{}]/;
/** These show how a file is written, or name a version. */
const VERBATIM =
  /^(lessonFile\.|code\.tool\.|import\.paste\.example|tables\.(refused\.spareCell|answer\.decimalMark))/;

// It only serves dates' skeletons, and would load every locale's name during the launch.
IntlMessageFormat.resolveLocale = () => undefined;

type Values = NonNullable<Message['values']>;

const listFormat = perLocale(({ language }) => new Intl.ListFormat(language));

function inWords(value: Value): string {
  if (typeof value !== 'object')
    return typeof value === 'number' ? withDecimalMark(String(value)) : String(value);
  return 'id' in value ? say(value) : listFormat().format(value.map(inWords));
}

function kept<Options, Format>(
  make: (options?: Options) => Format,
): (_: unknown, options?: Options) => Format {
  const formats = new Map<string, Format>();
  return (_, options) => {
    const key = JSON.stringify(options);
    if (!formats.has(key)) formats.set(key, make(options));
    return formats.get(key) as Format;
  };
}

/** Plurals follow the words' language, and numbers the region. */
const formattersFor = (language: string): Formatters => ({
  getNumberFormat: kept((options?: Intl.NumberFormatOptions) => {
    let made: Intl.NumberFormat | undefined;
    // Intl's first use loads its data, which the small counts on the opening screen need not wait for.
    const isBare = (value: number): boolean =>
      !options && Number.isInteger(value) && value >= 0 && value < 1000;
    return {
      format: (value: number) =>
        isBare(value) ? String(value) : (made ??= numberFormat(options)).format(value),
    };
  }) as unknown as Formatters['getNumberFormat'],
  getDateTimeFormat: kept(dateFormat),
  getPluralRules: kept((options?: Intl.PluralRulesOptions) => new Intl.PluralRules(language, options)),
});

const formatters = perLocale(({ language }) => ({
  own: formattersFor(language),
  english: formattersFor(ENGLISH.language),
}));

function compile(id: MessageId): (values: Values) => string {
  const english: string = CATALOGUE[id];
  const own = translationOf(id, english);
  const text = VERBATIM.test(id) ? (own ?? english) : withLocalNumbers(own ?? english, english);
  if (!NEEDS_ICU.test(text)) return (values) => text.replace(PLACEHOLDER, (_, name) => inWords(values[name]));

  // A message is text, never markup.
  const options = { ignoreTag: true, formatters: formatters()[own ? 'own' : 'english'] };
  const format = new IntlMessageFormat(text, locale().language, {}, options);
  const isTyped = (name: string): boolean => new RegExp(`\\{\\s*${name}\\s*,`).test(text);
  return (values) => {
    const words = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' && (Number.isInteger(value) || isTyped(name)) ? value : inWords(value),
    ]);
    return format.format(Object.fromEntries(words)) as string;
  };
}

const compiled = perLocale(() => new Map<MessageId, ReturnType<typeof compile>>());

export function say({ id, values = {} }: Message): string {
  const known = compiled();
  const format = known.get(id) ?? compile(id);
  known.set(id, format);
  return format(values);
}

/** Call it as the text is shown, never as a module loads, so that the language can change. */
export const t = <Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): string =>
  say(message(id, ...values));

/** A lesson's or the glossary's text, in the locale's words and numbers. */
export const inLocale = (key: string, english: string): string =>
  withLocalNumbers(translationOf(key, english) ?? english, english);

const collator = perLocale(({ language }) => new Intl.Collator(language, { numeric: true }));

export const alphabetical = (a: string, b: string): number => collator().compare(a, b);
