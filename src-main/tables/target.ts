import { findName, isMissing } from './cells/words.ts';
import type { Problem } from './problem.ts';
import type { Column } from './table.ts';
import { formatCount, listed, quoted } from './wording.ts';

export const MOST_CLASSES_OFFERED = 12;

export interface Target {
  /** One for each row of the table, with NaN where the row has none. */
  values: Float64Array;
  /** The names of 0 and 1, when the target has just two values. */
  classes?: [string, string];
  problem?: Problem;
}

/** Of two classes, the one that sorts last is 1. `values` stay as they are for a number column. */
export function readTarget(column: Column, positiveClass: string | undefined): Target {
  const classes = classesOf(column, positiveClass !== undefined);
  const classAt = (row: number): string =>
    column.type === 'text' ? column.levels[column.codes[row]] : String(column.values[row]);
  const known = new Set(classes);
  const indicator = (positive: string | undefined): Float64Array =>
    new Float64Array(column.type === 'text' ? column.codes.length : column.values.length).map((_, row) =>
      known.has(classAt(row)) ? Number(classAt(row) === positive) : NaN,
    );

  if (positiveClass !== undefined) {
    const positive = findName(classes, positiveClass);
    if (positive === undefined) {
      const message = `The target ${quoted(column.name)} has no class ${quoted(positiveClass)}. It has ${listed(classes)}.`;
      return { values: indicator(positive), problem: { kind: 'choice', message } };
    }
    const others = classes.filter((name) => name !== positive);
    return {
      values: indicator(positive),
      classes: [others.length === 1 ? others[0] : `not ${positive}`, positive],
    };
  }
  const pair: Target['classes'] = classes.length === 2 ? [classes[0], classes[1]] : undefined;
  if (column.type !== 'text') return { values: column.values, classes: pair };
  return {
    values: indicator(classes.at(-1)),
    classes: pair,
    problem: pair ? undefined : notTwoClasses(column.name, classes),
  };
}

/** The different values, sorted. Unless `needsAll`, numbers stop at three, which shows that they are not two classes. */
function classesOf(column: Column, needsAll: boolean): string[] {
  if (column.type === 'text') {
    const levels = column.levels.filter((level) => level !== '');
    // "None" and "Some" are two classes, but NA beside "female" and "male" is not a third.
    return levels.length > 2 ? levels.filter((level) => !isMissing(level)) : levels;
  }
  const values = new Set<number>();
  for (const value of column.values) {
    if (!Number.isNaN(value) && values.add(value).size > 2 && !needsAll) break;
  }
  return Array.from(Float64Array.from(values).sort(), String);
}

function notTwoClasses(name: string, classes: string[]): Problem {
  const message =
    `The target ${quoted(name)} must hold numbers or two classes, ` +
    `but it holds text with ${formatCount(classes.length)}: ${listed(classes)}.`;
  if (classes.length < 2 || classes.length > MOST_CLASSES_OFFERED) return { kind: 'choice', message };
  const answers = classes.map((value) => ({ label: `${value} against the rest`, value }));
  return { kind: 'question', message, setting: 'positiveClass', answers };
}
