import { sort } from 'd3-array';
import * as v from 'valibot';
import { clipped } from '../clipped.ts';
import { say, t, type MessageId } from '../text.ts';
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
  throw faultOf(issues[0], path);
}

/** All that the schema finds wrong with `value`. */
export function faultsIn(schema: v.GenericSchema, value: unknown): Fault[] {
  const { issues = [] } = v.safeParse(schema, value, { abortPipeEarly: true, message: causeOf });
  return issues.map((issue) => faultOf(issue, []));
}

function faultOf(issue: v.BaseIssue<unknown>, path: Path): Fault {
  return new Fault([...path, ...(issue.path ?? []).map(({ key }) => key as string | number)], issue.message);
}

const KINDS: Partial<Record<string, MessageId>> = {
  string: 'lessonFile.expected.text',
  number: 'lessonFile.expected.number',
  boolean: 'lessonFile.expected.boolean',
  Array: 'lessonFile.expected.list',
  Object: 'lessonFile.expected.group',
};

function causeOf({ type, expected, received, input, requirement, path }: v.BaseIssue<unknown>): string {
  if (expected === 'never')
    return t(path?.at(-1)?.value === null ? 'lessonFile.stray' : 'lessonFile.unknown');
  if (input === undefined) return t('lessonFile.missing');
  if (input === null) return t('lessonFile.empty');
  if (type === 'integer') return t('lessonFile.expected.whole');
  if (type === 'finite') return t('lessonFile.expected.finite');
  const range = { limit: String(requirement), given: received };
  if (type.startsWith('min_')) return t('lessonFile.expected.atLeast', range);
  if (type.startsWith('max_')) return t('lessonFile.expected.atMost', range);
  const id = KINDS[String(expected)];
  if (id) return say({ id });
  const [given, choices] = [clipped(received), String(expected).replace(/[()"]/g, '').split(' | ')];
  if (choices.length <= CHOICES.most)
    return t('lessonFile.expected.choice', { given, choices: choices.join(', ') });
  const nearest = sort(choices, (choice) => -likeness(choice, given)).slice(0, CHOICES.nearest);
  return t('lessonFile.expected.nearest', { given, choices: nearest.join(', ') });
}

/** Of a longer list, only a few are worth reading. */
const CHOICES = { most: 40, nearest: 8 };

/** The pairs of neighbouring letters that two words share, over their total length. */
function likeness(choice: string, given: string): number {
  const [a, b] = [choice.toLowerCase(), given.toLowerCase()];
  return [...a].filter((_, i) => i > 0 && b.includes(a.slice(i - 1, i + 1))).length / (a.length + b.length);
}
