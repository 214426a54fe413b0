import * as v from 'valibot';
import { clipped } from '../clipped.ts';
import type { Path } from './lesson.ts';

/** Something wrong at one place in a lesson file. */
export class Fault extends Error {
  readonly path: Path;

  constructor(path: Path, cause: string) {
    super(cause);
    this.path = path;
  }
}

/** `value`, which stands at `path`, as the schema reads it. */
export function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  path: Path,
): Output {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true, message: causeOf });
  if (success) return output;
  const [issue] = issues;
  throw new Fault([...path, ...(issue.path ?? []).map(({ key }) => key as string | number)], issue.message);
}

export const UNKNOWN = 'Nothing of this name belongs here. Check its spelling and its indent.';
const STRAY = `${UNKNOWN} A colon needs a space after it. Inside { }, a comma starts a new setting, so write 0.5 with a point, and put text in quotation marks.`;

const KINDS: Record<string, string> = {
  string: 'text. If it holds a colon or starts with a bracket, put it in quotation marks',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list, with a dash before each entry',
  Object: 'a group of settings, each on an indented line',
};

function causeOf({ type, expected, received, input, requirement, path }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return path?.at(-1)?.value === null ? STRAY : UNKNOWN;
  if (input === undefined) return 'It is missing, or misspelt.';
  if (input === null) return 'It is empty.';
  if (type === 'integer') return 'It should be a whole number.';
  if (type === 'finite') return 'It should be a finite number.';
  if (type.startsWith('min_')) return `It should be at least ${requirement}, not ${received}.`;
  if (type.startsWith('max_')) return `It should be at most ${requirement}, not ${received}.`;
  const kind = KINDS[String(expected)];
  if (kind) return `It should be ${kind}.`;
  const choices = String(expected).replace(/[()"]/g, '').replaceAll(' | ', ', ');
  return `It should be one of these, not ${clipped(received)}: ${choices}.`;
}
