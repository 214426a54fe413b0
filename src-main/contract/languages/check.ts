// Whether a translation can stand in for its English.
import { IntlMessageFormat } from 'intl-messageformat';
import { CATALOGUE } from '../../messages/catalogue.ts';
import { LONGEST_TITLE } from '../lessons/answers.ts';
import { PLACEHOLDER } from '../lessons/lesson.ts';
import { message, type Message } from '../text.ts';
import { LINK } from './texts.ts';

export { LINK };

const LONGEST_TEXT = 4000;

type Ast = ReturnType<IntlMessageFormat['getAst']>;
/** The parser's numbers for the kinds of element. */
const [LITERAL, ARGUMENT, NUMBER, SELECT, PLURAL, POUND] = [0, 1, 2, 5, 6, 7];

interface Uses {
  /** What the reader is told: each value that is shown, and each case of a select. */
  told: Set<string>;
  /** Each value that is taken to be a number, or a date. */
  typed: Set<string>;
}

function usesIn(ast: Ast, uses: Uses = { told: new Set(), typed: new Set() }, counted = ''): Uses {
  for (const element of ast) {
    const type: number = element.type;
    if (type === LITERAL) continue;
    const name = 'value' in element ? element.value : counted;
    if (type !== SELECT && type !== PLURAL) uses.told.add(`{${name}}`);
    if (![ARGUMENT, SELECT, POUND].includes(type))
      uses.typed.add(`{${name}, ${type === NUMBER || type === PLURAL ? 'number' : 'date'}}`);
    for (const [option, { value }] of Object.entries('options' in element ? element.options : {})) {
      if (type === SELECT) uses.told.add(`{${name}, select, ${option}}`);
      usesIn(value, uses, type === PLURAL ? name : counted);
    }
  }
  return uses;
}

const icuUses = (text: string): Uses =>
  usesIn(new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }).getAst());

const notIn = (these: Iterable<string>, those: Set<string>): string[] =>
  [...these].filter((name) => !those.has(name));

function compared(english: Set<string>, own: Set<string>, alsoUnknown: string[] = []): Message | undefined {
  const [lost, unknown] = [notIn(english, own), [...notIn(own, english), ...alsoUnknown]];
  if (lost.length > 0) return message('pack.fault.lost', { names: lost });
  return unknown.length > 0 ? message('pack.fault.unknown', { names: unknown }) : undefined;
}

function messageFault(english: string, text: string): Message | undefined {
  if (!/[{}]/.test(english + text)) return undefined;
  const wanted = icuUses(english);
  try {
    const { told, typed } = icuUses(text);
    // A format that parses can still be one that Intl refuses.
    const ones = Object.fromEntries([...text.matchAll(/\{\s*(\w+)/g)].map(([, name]) => [name, 1]));
    new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }).format(ones);
    return compared(wanted.told, told, notIn(typed, wanted.typed));
  } catch {
    return message('pack.fault.syntax');
  }
}

function proseFault(english: string, text: string, isTerm: (name: string) => boolean): Message | undefined {
  if (text.replace(/\*\*[^*\n]+\*\*/g, '').includes('**')) return message('pack.fault.bold');
  const stray = [...text.matchAll(LINK)].find(([, shown, name]) => shown && !isTerm(name));
  if (stray) return message('pack.fault.link', { name: stray[2] });
  return compared(new Set(english.match(PLACEHOLDER)), new Set(text.match(PLACEHOLDER)));
}

/** `isTerm` says whether the glossary has an English term. */
export function faultIn(
  key: string,
  english: string,
  text: string,
  isTerm: (name: string) => boolean,
): Message | undefined {
  // Saved work holds a step's title.
  const most = key.endsWith('.title') && !(key in CATALOGUE) ? LONGEST_TITLE : LONGEST_TEXT;
  if (text.length > most) return message('pack.fault.long', { most });
  if (key in CATALOGUE) return messageFault(english, text);
  // These words are set inside TeX.
  if (key.startsWith('formula.'))
    return /[\\{}$%#&^_~]/.test(text) ? message('pack.fault.formula') : undefined;
  return proseFault(english, text, isTerm);
}
