import { ExperimentSchema, OPENING_EXPERIMENT, type Experiment } from '../experiment.ts';
import { t } from '../text.ts';
import { differences, withChanges, type Changes } from './changes.ts';
import { checked, Fault } from './fault.ts';
import { mentionsIn, quantityOf, type Lesson, type Path, type Quantity, type Step } from './lesson.ts';
import { METRICS, METRICS_OF_LAB } from './metrics.ts';
import { checkData, checkNeeds } from './needs.ts';
import type { LessonFile, WrittenNumber, WrittenStep } from './schema.ts';

/** Each step's set-up builds on that of the step before, never on what the learner did there. */
export function resolveLesson(file: LessonFile): Lesson {
  checkNeeds(file);
  checkIds(file);
  const steps: Step[] = [];
  for (const [index, written] of file.steps.entries()) {
    const path = ['steps', index];
    if (steps.some(({ title }) => title === written.title))
      throw new Fault([...path, 'title'], t('lessonFile.sameTitle'));
    const step = resolveStep(written, steps.at(-1)?.start ?? OPENING_EXPERIMENT, path);
    steps.push(file.assignment ? withExactCount(step) : step);
  }
  const lesson = { ...file, steps };
  checkData(lesson);
  return lesson;
}

/** Where there are marks to be had, 101 is not near enough to a count of 100. */
function withExactCount(step: Step): Step {
  const { question } = step;
  if (typeof question?.answer !== 'string') return step;
  const isCount = METRICS[quantityOf(step, question.answer).measure] === 'count';
  return isCount ? { ...step, question: { ...question, within: question.within ?? 0 } } : step;
}

/** A lesson with an id can be reworded, so none of its answers may go by wording. */
function checkIds({ id: lessonId, steps }: LessonFile): void {
  function checkList(items: { id?: string; title?: string }[], path: Path, kind: 'step' | 'option'): void {
    const keys = items.map(({ id, title }) => id ?? title);
    for (const [index, { id }] of items.entries()) {
      if (lessonId && !id) throw new Fault([...path, index], t(`lessonFile.needsId.${kind}`));
      if (id && keys.some((key, other) => key === id && other !== index))
        throw new Fault([...path, index, 'id'], t(`lessonFile.sameId.${kind}`));
    }
  }
  checkList(steps, ['steps'], 'step');
  for (const [index, { question }] of steps.entries())
    checkList(question?.options ?? [], ['steps', index, 'question', 'options'], 'option');
}

function resolveStep({ setup, numbers, ...rest }: WrittenStep, before: Experiment, path: Path): Step {
  const start = changed(before, setup, [...path, 'setup']);
  const quantities = Object.entries(numbers).map(([name, number]) => [
    name,
    resolveNumber(number, start, [...path, 'numbers', name]),
  ]);
  const step: Step = {
    explain: '',
    marks: 1,
    ...rest,
    id: rest.id ?? rest.title,
    start,
    numbers: Object.fromEntries(quantities),
    task: rest.task && { goals: [], solution: {}, ...rest.task },
  };

  const { say, question, task, explain } = step;
  changed(start, task?.solution.set, [...path, 'task', 'solution', 'set']);
  task?.goals.forEach(({ has }, index) => changed(start, has, [...path, 'task', 'goals', index, 'has']));
  for (const mention of mentionsIn({ say, question, task, explain }, path))
    checkMetric(quantityOf(step, mention.name), start, mention.path);
  return step;
}

function resolveNumber({ at, ...number }: WrittenNumber, start: Experiment, path: Path): Quantity {
  const quantity = { ...number, at: at === 'start' ? start : at && changed(start, at, [...path, 'at']) };
  checkMetric(quantity, start, [...path, 'measure']);
  if (number.times && number.times.length !== number.of?.length)
    throw new Fault([...path, 'times'], t('lessonFile.needs.times'));
  return quantity;
}

function checkMetric({ measure, at }: Quantity, start: Experiment, path: Path): void {
  const { lab } = at ?? start;
  if (!Object.hasOwn(METRICS, measure)) throw new Fault(path, t('lessonFile.unknownMeasure', { measure }));
  if (!(measure in METRICS_OF_LAB[lab]))
    throw new Fault(path, t('lessonFile.measureOfOtherLab', { lab, measure }));
}

function changed(base: Experiment, changes: Changes | undefined, path: Path): Experiment {
  if (!changes) return base;
  const experiment = checked(ExperimentSchema, withChanges(base, changes), path);
  // A scenario's schema drops a setting that it does not know.
  const [dropped] = differences(experiment, changes);
  if (dropped) throw new Fault([...path, ...dropped], t('lessonFile.unknown'));
  return experiment;
}
