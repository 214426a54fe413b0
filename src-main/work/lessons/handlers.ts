import type { Request } from '#contract/calls.ts';
import type { LessonCalls, TaskCheck } from '#contract/calls/lessons.ts';
import type { Experiment } from '#contract/experiment.ts';
import { differences } from '#contract/lessons/changes.ts';
import { holds, mentionsIn, quantityOf, type Step, type Values } from '#contract/lessons/lesson.ts';
import { whyOutOfReach } from '#contract/lessons/reach.ts';
import type { Goal } from '#contract/lessons/schema.ts';
import { message } from '#contract/text.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Task } from '../../engine/task.ts';
import { csvFile } from '../../tables/export/csv.ts';
import { atOnce, type HandlersOf } from '../handlers.ts';
import { evaluate } from './evaluate.ts';
import { solve } from './solve.ts';

/** The numbers that `part` of a step mentions. */
function* valuesIn(part: unknown, step: Step, experiment: Experiment): Task<Values> {
  const values: Values = {};
  for (const name of new Set(mentionsIn(part).map((mention) => mention.name))) {
    values[name] = yield* evaluate(quantityOf(step, name), experiment);
    yield;
  }
  return values;
}

function* isMet(goal: Goal, step: Step, experiment: Experiment): Task<boolean> {
  if (goal.has) return differences(experiment, goal.has).length === 0;
  return holds(goal, yield* valuesIn({ ...goal, otherwise: undefined }, step, experiment));
}

function stepNumbers(step: Step): Task<Values> {
  const { say, question, task, explain } = step;
  // With no task, nothing changes before the explanation is read.
  return valuesIn([say, question, task ? [task.do, task.hints] : explain], step, step.start);
}

function* checkTask({ step, experiment }: Request<'checkTask'>): Task<TaskCheck> {
  if (experiment.lab !== step.start.lab) throw new Refusal(message('lessons.otherLab'));
  for (const [index, goal] of step.task?.goals.entries() ?? []) {
    if (yield* isMet(goal, step, experiment)) continue;
    const shortfall = goal.otherwise ?? '';
    return { shortfall, goalsMet: index, values: yield* valuesIn(shortfall, step, experiment) };
  }
  return {
    shortfall: null,
    goalsMet: step.task?.goals.length ?? 0,
    values: yield* valuesIn(step.explain, step, experiment),
  };
}

export const lessonHandlers: HandlersOf<keyof LessonCalls> = {
  stepNumbers,
  checkTask,

  *workStep(step) {
    const { start, task } = step;
    const before = yield* stepNumbers(step);
    if (!task) return { before, after: before, solved: start };
    if ((yield* checkTask({ step, experiment: start })).shortfall === null)
      throw new Refusal(message('lessonFile.solution.notNeeded'));
    const solved = yield* solve(start, task.solution);
    if (solved.lab !== start.lab) throw new Refusal(message('lessonFile.solution.leavesLab'));
    const obstacle = whyOutOfReach(step, solved);
    if (obstacle) throw new Refusal(obstacle);
    const { shortfall, goalsMet, values } = yield* checkTask({ step, experiment: solved });
    if (shortfall === null) return { before, after: values, solved };
    throw new Refusal(message('lessonFile.solution.failsGoal', { number: goalsMet + 1 }));
  },

  csvFile: atOnce(csvFile),
};
