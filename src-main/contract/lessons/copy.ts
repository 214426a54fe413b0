// From a master to the copy that learners get. It is built from a list of what may be shown, so that nothing new in
// the format, and no comment, can leak into it.
import * as v from 'valibot';
import { stringify } from 'yaml';
import type { Experiment } from '../experiment.ts';
import { fingerprint } from '../fingerprint.ts';
import { withoutTable, withTableOf } from './carried-table.ts';
import { kindOf, mentionsIn, type Step } from './lesson.ts';
import { LessonFileSchema, type WrittenStep } from './schema.ts';
import { parseYaml } from './yaml.ts';

/** What a copy and a hand-in call an option. The master's own id might be "right". */
export const optionToken = (stepId: string, optionId = ''): string => `o-${fingerprint([stepId, optionId])}`;

const unlessEmpty = <Items extends object>(items: Items): Items | undefined =>
  Object.keys(items).length > 0 ? items : undefined;

function shownOf({
  id = '',
  title,
  marks,
  setup,
  controls,
  numbers,
  say,
  question,
  task,
}: WrittenStep): object {
  const words = {
    say,
    question: question && {
      ask: question.ask,
      options: question.options?.map((option) => ({ id: optionToken(id, option.id), text: option.text })),
      sentences: question.sentences || undefined,
      hints: unlessEmpty(question.hints),
      hidePanel: question.hidePanel || undefined,
    },
    task: task && { do: task.do, hints: unlessEmpty(task.hints) },
  };
  const quoted = mentionsIn(words).map(({ name }) => name);
  const kept = Object.fromEntries(Object.entries(numbers).filter(([name]) => quoted.includes(name)));
  return { id, title, marks, setup, controls: unlessEmpty(controls), numbers: unlessEmpty(kept), ...words };
}

/** `master` is the text of a file that `readLesson` accepts. */
export function learnersCopy(master: string): string {
  const { format, id, title, about, steps } = v.parse(
    LessonFileSchema,
    parseYaml(withoutTable(master)).toJS(),
  );
  const copy = { format, id, assignment: 'copy', title, about, steps: steps.map(shownOf) };
  return withTableOf(master, stringify(copy, { aliasDuplicateObjects: false }));
}

/**
 * What a learner meets in a step of a copy, apart from its words. Two editions or translations of an assignment set
 * the same question if this is the same.
 */
export function basisOf(step: Step): string {
  const { id, start, controls, numbers, question } = step;
  const dataOf = ({ seed, lab, curve, ...labs }: Experiment): unknown => [
    seed,
    lab === 'curve' ? curve : labs[lab],
    lab === 'cures' && [curve.source, curve.edited],
  ];
  const quoted = Object.entries(numbers).map(([name, { at, ...rest }]) => [name, [rest, at && dataOf(at)]]);
  const options = question?.options?.map((option) => option.id).toSorted();
  return fingerprint([
    id,
    kindOf(step),
    dataOf(start),
    controls.toSorted(),
    Object.fromEntries(quoted),
    options,
  ]);
}
