// A lesson that has been checked, with every set-up filled out to a whole experiment.
import type { Experiment } from '../experiment.ts';
import type { MetricName } from './metrics.ts';
import type { Condition, Goal, LessonFile, Solution, WrittenNumber, WrittenStep } from './schema.ts';

/** A metric, with the weights and the experiment to take it of. */
export interface Quantity extends Omit<WrittenNumber, 'at'> {
  /** Without it, the number is read from the experiment at hand. */
  at?: Experiment;
}

/** In a learner's copy it has no goals, and an empty solution. */
export interface LabTask {
  do: string;
  hints: string[];
  goals: Goal[];
  solution: Solution;
}

export interface Step extends Omit<WrittenStep, 'setup' | 'numbers' | 'task'> {
  /** Its title, if it was written with no id. */
  id: string;
  start: Experiment;
  numbers: Record<string, Quantity>;
  task?: LabTask;
  /** Empty if an assignment has none. */
  explain: string;
  marks: number;
}

export interface Lesson extends Omit<LessonFile, 'steps'> {
  steps: Step[];
}

/** By name. */
export type Values = Record<string, number>;

export const PLACEHOLDER = /\{([a-z][a-z\d]*)\}/gi;

const namesIn = (text: string): string[] => [...text.matchAll(PLACEHOLDER)].map(([, name]) => name);

export function quantityOf({ numbers }: Pick<Step, 'numbers'>, name: string): Quantity {
  return Object.hasOwn(numbers, name) ? numbers[name] : { measure: name as MetricName };
}

export type Path = (string | number)[];

/** A name, and where in its step it stands. */
export interface Mention {
  name: string;
  path: Path;
}

const NAMING_KEYS: unknown[] = ['answer', 'number', 'is', 'atLeast', 'atMost'];
const SETTINGS_KEYS = ['has', 'solution'];

/** Every number that a part of a step quotes or compares. */
export function mentionsIn(part: unknown, path: Path = []): Mention[] {
  if (typeof part === 'string')
    return (NAMING_KEYS.includes(path.at(-1)) ? [part] : namesIn(part)).map((name) => ({ name, path }));
  return Object.entries(typeof part === 'object' ? (part ?? {}) : {})
    .filter(([key]) => !SETTINGS_KEYS.includes(key))
    .flatMap(([key, inner]) => mentionsIn(inner, [...path, Array.isArray(part) ? Number(key) : key]));
}

export const amountOf = (amount: number | string, values: Values): number =>
  typeof amount === 'number' ? amount : values[amount];

export function holds({ number = '', is, ...limits }: Condition, values: Values): boolean {
  const { atLeast = is ?? -Infinity, atMost = is ?? Infinity } = limits;
  return values[number] >= amountOf(atLeast, values) && values[number] <= amountOf(atMost, values);
}

export type AnswerKind = 'choice' | 'number' | 'state' | 'sentences';

/** What a step of an assignment asks for. It has a question or a task, and never both. */
export function kindOf({ question }: Pick<WrittenStep, 'question'>): AnswerKind {
  if (!question) return 'state';
  return question.options ? 'choice' : question.sentences ? 'sentences' : 'number';
}
