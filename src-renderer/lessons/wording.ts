import { LINK } from '#contract/languages/texts.ts';
import { PLACEHOLDER, quantityOf, type Step, type Values } from '#contract/lessons/lesson.ts';
import { METRICS, type MetricName, type Notation } from '#contract/lessons/metrics.ts';
import { grouped } from '#contract/text.ts';
import { figure, percent, shortFigure } from '#renderer/ui/format.ts';
import { termNamed, type Term } from './glossary/glossary.ts';

/** As on screen, except that a sentence has room to write out millions. */
function inProse(value: number): string {
  const size = Math.abs(value);
  return size >= 1000 && size < 1e12
    ? grouped(Number(value.toPrecision(3))).replace('-', '−')
    : figure(value);
}

const WRITERS: Record<Notation, (value: number) => string> = {
  figure: inProse,
  count: grouped,
  setting: shortFigure,
  share: percent,
};

export const inWords = (measure: MetricName, value: number): string => WRITERS[METRICS[measure]](value);

export function withNumbers(text: string, step: Step, values: Values): string {
  return text.replace(PLACEHOLDER, (_, name: string) =>
    inWords(quantityOf(step, name).measure, values[name]),
  );
}

export interface Piece {
  text: string;
  isBold?: boolean;
  term?: Term;
}

/** The only marks are **bold**, [a glossary term] and [other words|its term]. Anything else stays as it was typed. */
export function piecesOf(line: string): Piece[] {
  return line.split(/(\*\*[^*]+\*\*|\[[^[\]]+\])/).map((text, index) => {
    if (index % 2 === 0) return { text };
    if (text.startsWith('*')) return { text: text.slice(2, -2), isBold: true };
    const [[, shown, name] = []] = text.matchAll(LINK);
    const term = name ? termNamed(name) : undefined;
    return term ? { text: shown ?? name, term } : { text };
  });
}

export const plainText = (line: string): string =>
  piecesOf(line)
    .map(({ text }) => text)
    .join('');
