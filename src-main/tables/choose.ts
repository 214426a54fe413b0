import { bisectLeft } from 'd3-array';
import type { Task } from '../engine/task.ts';
import { findName } from './cells/words.ts';
import { keepRows } from './dataset.ts';
import type { BadChoice } from './problem.ts';
import { isEmpty, type LeftOutReason, reasonToLeaveOut } from './roles.ts';
import type { ImportSettings } from './settings.ts';
import type { Column } from './table.ts';
import { readTarget } from './target.ts';
import type { TypedColumn } from './type-columns.ts';
import { listed, quoted } from './wording.ts';

export const badChoice = (message: string): BadChoice => ({ kind: 'choice', message });

function columnNamed(typed: TypedColumn[], wanted: string): TypedColumn | undefined {
  const name = findName(
    typed.map(({ column }) => column.name),
    wanted,
  );
  return typed.find(({ column }) => column.name === name);
}

/** A problem for each name in the settings that no column has. */
export function unknownNames(
  typed: TypedColumn[],
  { target, features = [], leaveOut = [], columns = [] }: ImportSettings,
): BadChoice[] {
  const names = typed.map(({ column }) => column.name);
  return [
    ...(target === undefined ? [] : [target]),
    ...features,
    ...leaveOut,
    ...columns.map(({ name }) => name),
  ]
    .filter((wanted) => findName(names, wanted) === undefined)
    .map((wanted) => badChoice(`There is no column ${quoted(wanted)}. The columns are ${listed(names)}.`));
}

export function chooseTarget(typed: TypedColumn[], { target }: ImportSettings): TypedColumn {
  const couldBeTarget = ({ column, header }: TypedColumn): boolean =>
    column.type !== 'date' && !reasonToLeaveOut(column, header) && !readTarget(column, undefined).problem;
  const named = target === undefined ? undefined : columnNamed(typed, target);
  return named ?? typed.findLast(couldBeTarget) ?? typed[typed.length - 1];
}

export interface FeatureChoice {
  /** In the model's order, each with its column cut down to the rows that are fitted. */
  features: Map<TypedColumn, Column>;
  leftOut: Map<TypedColumn, LeftOutReason>;
  problems: BadChoice[];
}

export function* chooseFeatures(
  typed: TypedColumn[],
  target: TypedColumn,
  rows: Int32Array,
  settings: ImportSettings,
): Task<FeatureChoice> {
  const named = (names: string[]): TypedColumn[] => names.flatMap((name) => columnNamed(typed, name) ?? []);
  const requested = settings.features && named(settings.features);
  const refused = new Set([target, ...named(settings.leaveOut ?? [])]);
  const features = new Map<TypedColumn, Column>();
  const leftOut = new Map<TypedColumn, LeftOutReason>();
  for (const candidate of (requested ?? typed).filter((other) => !refused.has(other))) {
    const column = keepRows(candidate.column, rows);
    const hasStrays = candidate.strays.some(({ row }) => rows[bisectLeft(rows, row)] === row);
    const isUnusable = isEmpty(column) && !hasStrays;
    const reason = isUnusable
      ? 'empty'
      : requested || hasStrays
        ? undefined
        : reasonToLeaveOut(candidate.column, candidate.header);
    if (reason) leftOut.set(candidate, reason);
    else features.set(candidate, column);
    yield;
  }

  // The only feature is never left out. Of row numbers and names, the numbers are the more use.
  const spare =
    features.size > 0
      ? undefined
      : (['row numbers', 'names', 'one value'] as const).flatMap((wanted) =>
          [...leftOut].filter(([, reason]) => reason === wanted),
        )[0]?.[0];
  if (spare) {
    leftOut.delete(spare);
    features.set(spare, keepRows(spare.column, rows));
  }

  const problems: BadChoice[] = [];
  if (requested?.includes(target))
    problems.push(badChoice(`${quoted(target.column.name)} is the target, so it cannot also be a feature.`));
  if (requested)
    problems.push(
      ...[...leftOut.keys()].map(({ column }) => badChoice(`Column ${quoted(column.name)} has no values.`)),
    );
  if (features.size === 0) problems.push(badChoice('A fit needs at least one column besides the target.'));
  return { features, leftOut, problems };
}
