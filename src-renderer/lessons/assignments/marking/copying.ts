// Signs of copying in the answers themselves.
import { ascending, range } from 'd3-array';
import { nameKey } from '#contract/lessons/names.ts';
import { message, type Message } from '#contract/text.ts';
import type { Verdict } from './verdict.ts';

export interface Script {
  name: string;
  verdicts: Verdict[];
}

/** Bounds on the chance that anyone is flagged in a class that has not copied, for one number and for several. */
const FALSE_ALARMS = { one: 0.02, several: 0.05 };
/** How many neighbouring right answers tell how crowded they are. */
const NEIGHBOURS = 8;
/** In UTF-8 and without spaces: about 14 words, or 20 Chinese characters. Shorter answers may agree by chance. */
const SHORTEST_TELLING_BYTES = 60;
const MOST_NAMES = 3;

/** The flags of each script. */
export function signsOfCopying(scripts: readonly Script[]): Message[][] {
  const wrongCounts = scripts.map((script) => wrongNumbersOf(script).length);
  const sentences = new Map(scripts.map((script) => [script, script.verdicts.map(tellingTextOf)]));
  const keys = scripts.map(({ name }) => nameKey(name));
  return scripts.map((script, place) => {
    // Namesakes share their data, and may be one person.
    const others = scripts.filter((_, other) => keys[other] !== keys[place]);
    const fitting = fitsOf(script, others, wrongCounts).slice(0, MOST_NAMES);
    const sameWords = (sentences.get(script) ?? []).flatMap((text, index) => {
      const names = others
        .filter((other) => text && sentences.get(other)?.[index] === text)
        .map(({ name }) => name);
      if (names.length === 0) return [];
      return message('marking.flag.sameWords', { number: index + 1, name: names[0], more: names.length - 1 });
    });
    return [...fitting, ...sameWords];
  });
}

function tellingTextOf({ answer }: Verdict): string | undefined {
  const text = answer?.kind === 'sentences' ? nameKey(answer.text) : '';
  return new TextEncoder().encode(text).length >= SHORTEST_TELLING_BYTES ? text : undefined;
}

interface WrongNumber {
  index: number;
  value: number;
  /** Of the range that rounds to it. */
  width: number;
}

/** A number that was given twice is evidence once, and 0 is none. */
function wrongNumbersOf({ verdicts }: Script): WrongNumber[] {
  return verdicts
    .flatMap(({ status, numbers }, index) => {
      const value = status === 'wrong' && numbers?.given;
      if (!value) return [];
      const [digits, power] = Math.abs(value).toExponential().split('e');
      const decimals = Math.min(Math.max(digits.length - 2, 0), 3);
      return { index, value, width: 10 ** (Number(power) - decimals) };
    })
    .filter(({ value }, place, all) => all.findIndex((other) => other.value === value) === place);
}

/** True if it is their right answer to every digit that was typed, or the very number that they got their marks for. */
function fits({ index, value, width }: WrongNumber, { verdicts }: Script): boolean {
  const { numbers, status } = verdicts[index];
  if (!numbers) return false;
  return Math.abs(numbers.key - value) <= width / 2 || (status === 'right' && numbers.given === value);
}

/** That it would fit any one learner: its width times the nearest-neighbour density of the right answers around it. */
function chanceOf(wrong: WrongNumber, everyone: readonly Script[]): number {
  const distances = everyone
    .flatMap(({ verdicts }) => verdicts[wrong.index].numbers?.key ?? [])
    .map((key) => Math.abs(key - wrong.value))
    .sort(ascending);
  const near = Math.min(NEIGHBOURS, distances.length);
  const byDensity = (near * wrong.width) / (2 * distances[near - 1]);
  // Counts and round numbers come in ties, which a density misses.
  const byTies = everyone.filter((script) => fits(wrong, script)).length - 1;
  return Math.min(1, Math.max(byDensity, byTies) / distances.length);
}

const binomial = (n: number, k: number): number =>
  range(k).reduce((ways, i) => (ways * (n - i)) / (i + 1), 1);

/**
 * In a large class almost any wrong number is right for somebody. So numbers count only if the chance that they all
 * fit one learner is small after a Bonferroni correction for the questions, the others, and all who have as many wrong.
 * A lab that holds another learner's seed needs no such test.
 */
function fitsOf(script: Script, others: readonly Script[], wrongCounts: number[]): Message[] {
  const wrong = wrongNumbersOf(script);
  const chances = wrong.map((number) => chanceOf(number, [script, ...others]));
  return others.flatMap((other) => {
    const fitting = wrong.filter((number) => fits(number, other));
    const suspects =
      fitting.length > 0 ? wrongCounts.filter((count) => count >= fitting.length).length : Infinity;
    const tries = binomial(wrong.length, fitting.length) * others.length * suspects;
    const chance = fitting.reduce((product, number) => product * chances[wrong.indexOf(number)], tries);
    const labs = script.verdicts.flatMap(({ answer, step }, index) => {
      const seed = answer?.kind === 'state' ? answer.experiment.seed : step.start.seed;
      return seed !== step.start.seed && seed === other.verdicts[index].step.start.seed ? index : [];
    });
    if (labs.length === 0 && chance >= FALSE_ALARMS[fitting.length > 1 ? 'several' : 'one']) return [];
    const numbers = [...labs, ...fitting.map(({ index }) => index)].sort(ascending).map((index) => index + 1);
    return message('marking.flag.otherData', { name: other.name, numbers, count: numbers.length });
  });
}
