// What each built-in step says of its data is true, however the learner passes it.
// @long: it tries hundreds of ways through each step.
import { describe, expect, test } from 'vitest';
import { withChanges } from '#contract/lessons/changes.ts';
import { keyOf, LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import { Refusal } from '../../engine/refusal.ts';
import { finish } from '../../engine/task.ts';
import { CLAIMS } from './fixtures/claims.ts';
import { solutionsLike } from './fixtures/moves.ts';
import { lessonHandlers } from './handlers.ts';
import { evaluate } from './evaluate.ts';
import { solve } from './solve.ts';

const readerOf =
  (experiment) =>
  (name, ...of) =>
    finish(evaluate({ measure: name, of: of.length > 0 ? of : undefined }, experiment));

/** An experiment that has no fit is refused, which is no pass. */
function passes(step, experiment) {
  try {
    return finish(lessonHandlers.checkTask({ step, experiment })).shortfall === null;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

test('every step has a claim', () => {
  expect(Object.keys(CLAIMS)).toEqual(LESSONS.flatMap(({ steps }) => steps.map(keyOf)));
});

describe.each(LESSONS)('$title', ({ steps }) => {
  test.each(steps)('$title', (step) => {
    // It refuses a step that is passed at its start, or not by its solution.
    const { solved, before } = finish(lessonHandlers.workStep(step));
    const [answer, isBorneOut] = CLAIMS[keyOf(step)];
    const { options, answer: named } = step.question;
    if (options) expect(options.find(({ right }) => right).id).toBe(answer);
    else expect(Math.abs((before[named] ?? named) - answer)).toBeLessThanOrEqual(step.question.within);

    const others = solutionsLike(step).map((solution) => ({
      solution,
      experiment: finish(solve(step.start, solution)),
    }));
    const passing = others.filter(({ experiment }) => passes(step, experiment));
    if (step.task && step.controls.some((name) => ['lambda', 'new-sample'].includes(name)))
      expect(passing.length, 'ways to pass').toBeGreaterThanOrEqual(2);

    const [was, at] = [readerOf(step.start), (changes) => readerOf(withChanges(step.start, changes))];
    for (const { solution, experiment } of [{ solution: 'its own', experiment: solved }, ...passing]) {
      const place = JSON.stringify(solution);
      expect(isBorneOut?.({ was, now: readerOf(experiment), at }) ?? true, place).toBe(true);
    }
  });
});
