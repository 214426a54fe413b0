// The ready-made assignments, on the data of a large class.
// @long
import { cross, pairs, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { withChanges } from '#contract/lessons/changes.ts';
import { MASTER_TEXTS } from '#contract/lessons/fixtures/ready-made.ts';
import { kindOf } from '#contract/lessons/lesson.ts';
import { mark, rightOption } from '#contract/lessons/marking.ts';
import { forLearner } from '#contract/lessons/personal.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { finish } from '../../engine/task.ts';
import { evaluate } from './evaluate.ts';
import { weightNamesOf } from './study-metrics.ts';
import { lessonHandlers } from './handlers.ts';

const NAMES = cross(
  ['Ada', 'Bo', 'Chen', 'Émile', 'Грета', '小明'],
  ['Okafor', 'Silva', 'Novák', 'Kim', 'O’Neill'],
  (first, last) => `${first} ${last}`,
);
const NEIGHBOURS = range(NAMES.length).flatMap((a) => range(a).map((b) => [a, b]));

const withDial = (start, dial) => withChanges(start, { [start.lab]: { dial } });
const at = (start, lambda, measure, of?) => finish(evaluate({ measure, of }, withDial(start, { lambda })));
const along = (start, lambdas, measure) => lambdas.map((lambda) => at(start, lambda, measure));
const falls = (values) => pairs(values).every(([before, after]) => after < before);
const rises = (values) => falls(values.toReversed());
const weightsAt = (start, lambda) =>
  finish(weightNamesOf(start)).map((name) => at(start, lambda, 'weightSum', [name]));
const DECADES = [1e-6, 1e-5, 1e-4, 0.001, 0.01, 0.1];

/** What each step states or marks as right, of one learner's data. `values` are its numbers, and `right` its option. */
const CLAIMS = {
  'must-fall': ({ start, right }) => [
    right === 'norm' && falls(along(start, DECADES, 'size')),
    rises(along(start, DECADES, 'trainingError')),
    at(start, 1e3, 'validationError') > at(start, 1e-4, 'validationError'),
    pairs(DECADES.map((lambda) => weightsAt(start, lambda))).some(([before, after]) =>
      before.some((weight, j) => Math.abs(after[j]) > Math.abs(weight)),
    ),
  ],
  // It can be worked out from the three figures that the text gives.
  objective({ question, values }) {
    const [error, norm] = [values.trainingError, values.size].map((value) => Number(value.toPrecision(3)));
    return [mark(question, Number((error + values.lambda * norm).toPrecision(3)), values).isRight];
  },
  'highest-kept'({ start, right }) {
    const power = weightsAt(start, start.curve.dial.lambda).findLastIndex((weight) => weight !== 0) + 1;
    return [right === (power >= 9 ? 'high' : power >= 6 ? 'middle' : 'low')];
  },
  'tune-lasso': ({ start }) => [at(start, 1, 'largestWeight') < 0.3],
  'true-degree'({ start }) {
    const weights = weightsAt(start, start.curve.dial.lambda);
    return [weights.includes(0) && weights.slice(weights.indexOf(0)).some((weight) => weight !== 0)];
  },

  'no-penalty': ({ values }) => [values.trainingError < values.validationError],
  'by-training': ({ start, right }) => [
    right === 'weakest' && rises(along(start, [0, 0.001, 0.01, 0.1, 10], 'trainingError')),
    at(start, 10, 'nonZeros') === 0,
  ],
  'kept-noise'({ start, right }) {
    const dice = range(1, 41).map((roll) => `dice roll ${roll}`);
    const kept =
      at(start, start.table.dial.lambda, 'nonZeros', dice.slice(0, 20)) +
      at(start, start.table.dial.lambda, 'nonZeros', dice.slice(20));
    return [right === (kept <= 2 ? 'few' : kept <= 4 ? 'some' : 'many')];
  },

  'weak-penalty': ({ values }) => [values.training < values.answer],
  'smaller-c': ({ start, right }) => [
    right === 'stronger' && falls(along(start, DECADES, 'C')) && falls(along(start, DECADES, 'size')),
    along(start, DECADES, 'zeros').every((zeros) => zeros === 0),
  ],
  'set-c': ({ numbers }) => [finish(evaluate({ measure: 'C' }, numbers.answer.at)) === 100],
  'few-terms': ({ start }) => [at(start, start.boundary.dial.lambda, 'zeros') === 0],
  confidence: ({ start }) => [at(start, 1e-9, 'validationError') > 2 * at(start, 0.001, 'validationError')],
};

const MASTERS = Object.values(MASTER_TEXTS).map(readLesson);

test('each claim belongs to a step, and each choice has one', () => {
  const steps = MASTERS.flatMap((master) => master.steps);
  expect(steps.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(CLAIMS)));
  expect(steps.filter((step) => kindOf(step) === 'choice' && !(step.id in CLAIMS))).toEqual([]);
});

describe.each(MASTERS)('$id', (master) => {
  let worked;
  /** By learner, and then by step. `workStep` refuses a task that is met at once, or that its solution does not meet. */
  const workOfClass = () =>
    (worked ??= NAMES.map((name) =>
      forLearner(master, name).steps.map((step) => {
        const values = finish(lessonHandlers.workStep(step)).before;
        const { options } = step.question ?? {};
        return { ...step, values, right: options?.[rightOption(options, values)].id };
      }),
    ));

  test('asks all four kinds of question', () => {
    expect(new Set(master.steps.map(kindOf)).size).toBe(4);
  });

  test('can be done by every learner, and is true of their data', () => {
    for (const [learner, steps] of workOfClass().entries())
      for (const step of steps.filter(({ id }) => id in CLAIMS))
        expect(CLAIMS[step.id](step), `${step.id}, for ${NAMES[learner]}`).not.toContain(false);
  });

  test('a neighbour’s number is seldom right, and all of a neighbour’s numbers hardly ever', () => {
    const numbers = workOfClass().map((steps) => steps.filter((step) => kindOf(step) === 'number'));
    const copied = NEIGHBOURS.map(([a, b]) =>
      numbers[a].map(
        ({ question, values }, k) => mark(question, numbers[b][k].values[question.answer], values).isRight,
      ),
    );
    const share = (isCopied) => copied.filter(isCopied).length / copied.length;
    for (const k of copied[0].keys()) expect(share((passes) => passes[k])).toBeLessThan(0.06);
    expect(share((passes) => passes.every(Boolean))).toBeLessThan(0.005);
  });
});
