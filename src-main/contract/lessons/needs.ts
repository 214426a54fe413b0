// A lesson, an assignment's master and a learner's copy share one schema, and differ in the parts that they need.
import type { ControlName } from '../controls.ts';
import { attachmentsOf } from '../saved/work.ts';
import { columnSplitOf } from '../table.ts';
import { t } from '../text.ts';
import { Fault } from './fault.ts';
import type { Lesson, Path, Step } from './lesson.ts';
import type { LessonFile, Question, WrittenStep } from './schema.ts';

/** Each leads to data that is not the learner's own. */
export const BARRED_CONTROLS: readonly ControlName[] = ['labs', 'new-sample', 'scenario'];

export function checkNeeds({ assignment, id, steps }: LessonFile): void {
  if (assignment && !id) throw new Fault(['assignment'], t('assignmentFile.needs.id'));
  const check = { lesson: checkLessonStep, master: checkMasterStep, copy: checkCopyStep };
  steps.forEach((step, index) => check[assignment ?? 'lesson'](step, ['steps', index]));
}

function need<Part extends object>(part: Part | undefined, keys: (keyof Part & string)[], path: Path): void {
  const key = part && keys.find((name) => part[name] === undefined);
  if (key) throw new Fault([...path, key], t('lessonFile.missing'));
}

function checkLessonStep(step: WrittenStep, path: Path): void {
  const { question, task, marks } = step;
  if (marks) throw new Fault([...path, 'marks'], t('assignmentFile.notInLesson'));
  if (question?.sentences)
    throw new Fault([...path, 'question', 'sentences'], t('assignmentFile.notInLesson'));
  const silent = question?.options?.findIndex(({ right, feedback }) => !right && !feedback) ?? -1;
  if (silent >= 0) throw new Fault([...path, 'question', 'options', silent], t('lessonFile.needs.feedback'));
  checkKey(step, path, t('lessonFile.needs.answer'));
  task?.goals?.forEach((goal, index) => need(goal, ['otherwise'], [...path, 'task', 'goals', index]));
  need(step, ['explain'], path);
}

function checkMasterStep(step: WrittenStep, path: Path): void {
  checkSetStep(step, path);
  checkKey(step, path, t('assignmentFile.needs.answer'));
  const { goals = [], solution } = step.task ?? {};
  if ([solution?.set, ...goals.map(({ has }) => has)].some((changes) => changes && 'seed' in changes))
    throw new Fault([...path, 'task'], t('assignmentFile.changesSeed'));
}

/** A master that was only relabelled as a copy would give its key away. */
function checkCopyStep(step: WrittenStep, path: Path): void {
  checkSetStep(step, path);
  const { question, task, explain } = step;
  const ofOptions = question?.options?.map(
    ({ right, rightWhen, feedback }) => right || (rightWhen ?? feedback),
  );
  const key = [
    explain,
    question?.answer,
    question?.slips[0],
    task?.goals,
    task?.solution,
    ...(ofOptions ?? []),
  ];
  if (key.some((part) => part !== undefined)) throw new Fault(path, t('assignmentFile.notInCopy'));
}

function checkSetStep({ question, task, controls }: WrittenStep, path: Path): void {
  if (question && task) throw new Fault(path, t('assignmentFile.needs.oneActivity'));
  const control = controls.find((name) => BARRED_CONTROLS.includes(name));
  if (control) throw new Fault([...path, 'controls'], t('assignmentFile.leavesData', { control }));
}

const formsOf = ({ options, answer, sentences }: Question): number =>
  [options, answer, sentences || undefined].filter((form) => form !== undefined).length;

function checkKey({ question, task }: WrittenStep, path: Path, noForm: string): void {
  if (question && formsOf(question) !== 1) throw new Fault([...path, 'question'], noForm);
  if (question?.options && question.options.filter(({ right }) => right).length !== 1)
    throw new Fault([...path, 'question'], t('lessonFile.needs.oneRight'));
  need(task, ['goals', 'solution'], [...path, 'task']);
}

const tablesOfStep = ({ start, numbers }: Step): string[] =>
  [start, ...Object.values(numbers).flatMap(({ at }) => at ?? [])].flatMap(attachmentsOf);

/** The hash of the table that an assignment carries, if it does. */
export const tableOf = ({ steps }: Lesson): string | undefined => steps.flatMap(tablesOfStep).at(0);

export function checkData(lesson: Lesson): void {
  const carried = lesson.assignment && tableOf(lesson);
  for (const [index, step] of lesson.steps.entries()) {
    const path = ['steps', index, 'setup'];
    if (tablesOfStep(step).some((hash) => hash !== carried))
      throw new Fault(path, t(carried ? 'assignmentFile.twoTables' : 'lessonFile.ownTable'));
    const { source } = step.start.table;
    if (step.start.lab === 'table' && columnSplitOf(source) && source.trainingSize === undefined)
      throw new Fault(path, t('assignmentFile.sameSplit'));
  }
}
