// The parts that the editor adds to a file, and the edits that change several things at once.
import type { ControlName } from '../../controls.ts';
import type { Experiment, LabName } from '../../experiment.ts';
import { isSame } from '../changes.ts';
import type { AnswerKind, Path } from '../lesson.ts';
import { METRICS } from '../metrics.ts';
import { BARRED_CONTROLS } from '../needs.ts';
import type { Goal, Solution, WrittenNumber } from '../schema.ts';
import { Draft, type Edit } from './draft.ts';
import { missingControls } from './from-lab.ts';

/** Random, so that no id comes back for another question, and none hints at the right option. */
export const newId = (prefix: string): string =>
  `${prefix}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

export function newDraft(isAssignment: boolean): Draft {
  const kind = isAssignment ? { id: newId('assignment'), assignment: 'master' } : { id: newId('lesson') };
  return Draft.of({ format: 1, ...kind, title: '', steps: [] });
}

export const newOption = (): object => ({ id: newId('option'), text: '' });

/** For a start, something that is often wanted in that lab. */
export function usualTask(lab: LabName): { goal: Goal; solution: Solution } {
  if (lab === 'geometry') return { goal: { number: 'zeros', is: 0 }, solution: {} };
  if (lab === 'cures') return { goal: { number: 'stepsTrained', atLeast: 1000 }, solution: { train: 1000 } };
  return { goal: { number: 'errorOverBest', atMost: 1.2 }, solution: { useWinner: true } };
}

function newQuestion(kind: Exclude<AnswerKind, 'state'>, lab: LabName): object {
  if (kind === 'choice') return { options: [{ ...newOption(), right: true }, newOption()] };
  if (kind === 'sentences') return { sentences: true };
  return { answer: lab === 'geometry' ? 'trainingError' : 'validationError' };
}

export function withNewStep(
  draft: Draft,
  index: number,
  kind: AnswerKind,
  lab: Experiment,
  title: string,
): Draft {
  const step = { id: newId('step'), title, setup: {}, controls: ['lambda'], say: '' };
  return withKind(draft.withStep(index, step, lab), index, kind);
}

/** What is asked, and any hints, stay. So does a lesson's task, if the question was a prediction for it. */
export function withKind(draft: Draft, index: number, kind: AnswerKind): Draft {
  const { question, task } = draft.file.steps[index];
  const [ask, hints] = [question?.ask ?? task?.do ?? '', (question ?? task)?.hints ?? []];
  const kept = hints.length > 0 ? { hints } : {};
  const at = (key: string): Path => ['steps', index, key];
  if (kind === 'state') {
    const withoutQuestion = draft.with([at('question'), undefined]);
    return task ? withoutQuestion : withTask(withoutQuestion, index, { do: ask, ...kept });
  }
  const asked = { ask, ...newQuestion(kind, draft.starts[index].lab), ...kept };
  return draft.with([at('question'), asked], ...(question ? [] : [[at('task'), undefined] as Edit]));
}

export function withTask(draft: Draft, index: number, words: object = { do: '' }): Draft {
  const { goal, solution } = usualTask(draft.starts[index].lab);
  return withSolution(draft.with([['steps', index, 'task'], { ...words, goals: [goal] }]), index, solution);
}

export const withSolution = (draft: Draft, index: number, solution: Solution): Draft =>
  withControlsFor(draft.with([['steps', index, 'task', 'solution'], solution]), index, solution);

/** Shows whatever a learner needs to do this. */
export function withControlsFor(draft: Draft, index: number, solution: Solution): Draft {
  const { controls } = draft.file.steps[index];
  const isAllowed = (name: ControlName): boolean => !draft.isAssignment || !BARRED_CONTROLS.includes(name);
  const missing = missingControls({ start: draft.starts[index], controls }, solution).filter(isAllowed);
  return missing.length > 0
    ? draft.with([
        ['steps', index, 'controls'],
        [...controls, ...missing],
      ])
    : draft;
}

/** What a step calls a number, with the edits that define it. A plain measure goes by its own name. */
export function named(draft: Draft, index: number, number: WrittenNumber): { name: string; edits: Edit[] } {
  const { numbers } = draft.file.steps[index];
  const known = Object.keys(numbers).find((name) => isSame(numbers[name], number));
  if (known) return { name: known, edits: [] };
  const isFree = (name: string): boolean => !Object.hasOwn(numbers, name);
  if (!number.at && !number.of && isFree(number.measure)) return { name: number.measure, edits: [] };
  let count = 1;
  while (!isFree(number.measure + count) || number.measure + count in METRICS) count++;
  const name = number.measure + count;
  return { name, edits: [[['steps', index, 'numbers', name], number]] };
}

/** Puts a number at `path`, which is in step `index`. */
export function withNumber(draft: Draft, index: number, path: Path, number: WrittenNumber): Draft {
  const { name, edits } = named(draft, index, number);
  const changed = draft.with(...edits, [path, name]);
  return typeof number.at === 'object' ? withControlsFor(changed, index, { set: number.at }) : changed;
}

export function withRightOption(draft: Draft, index: number, option: number): Draft {
  const options = ['steps', index, 'question', 'options'];
  const unmarked = draft.file.steps[index].question?.options?.map((_, other): Edit => [
    [...options, other, 'right'],
    undefined,
  ]);
  return draft.with(
    ...(unmarked ?? []),
    [[...options, option, 'right'], true],
    [[...options, option, 'rightWhen'], undefined],
  );
}

/** Under a new id it has new data, and answers of its own. Each step and option then needs an id too. */
export function asSeparate(draft: Draft): Draft {
  const missing = draft.file.steps.flatMap((step, index) => [
    ...(step.id ? [] : [[['steps', index, 'id'], newId('step')] as Edit]),
    ...(step.question?.options ?? []).flatMap(({ id }, option): Edit[] =>
      id ? [] : [[['steps', index, 'question', 'options', option, 'id'], newId('option')]],
    ),
  ]);
  return draft.with([['id'], newId(draft.isAssignment ? 'assignment' : 'lesson')], ...missing);
}
