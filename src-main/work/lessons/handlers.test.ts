import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { withChanges } from '#contract/lessons/changes.ts';
import { LESSON_TEXTS, LESSONS } from '#contract/lessons/fixtures/built-in.ts';
import { EXAMPLE } from '#contract/lessons/fixtures/manual.ts';
import { whyOutOfReach } from '#contract/lessons/reach.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { say } from '#contract/text.ts';
import { Refusal } from '../../engine/refusal.ts';
import { finish } from '../../engine/task.ts';
import { lessonHandlers } from './handlers.ts';
import { solve } from './solve.ts';

const workThrough = (text) => readLesson(text).steps.map((step) => finish(lessonHandlers.workStep(step)));

test('the manual’s example can be done, and what it says is true', () => {
  const [{ after }, { before }] = workThrough(EXAMPLE);
  expect(after.validationError).toBeLessThan(after.before / 2);
  expect(before.weightCount).toBe(5);
});

test.each([
  ['atMost: 1.2', 'atMost: 1200', 'before the learner has done anything'],
  ['atMost: 1.2', 'atMost: 0.5', 'does not meet goal 1'],
  ['[lambda]', '[degree]', '“curve.dial.lambda”, and the step hides that control. Add “lambda”'],
  ['validationError, at: start', 'weightSum, of: [x2]', 'no weight called “x2”. The first are: x, x^2'],
])('a step with %j as %j is refused', (right, slip, cause) => {
  expect(() => workThrough(EXAMPLE.replace(right, slip))).toThrow(cause);
});

describe('a solution and the controls that its step shows', () => {
  const table = (name, rest) => ({ lab: 'table', table: { source: { settings: { name, ...rest } } } });
  const penguins = (target) => table('penguins', { target, beakOnly: false });
  const classes = (separation) => table('classes', { featureCount: 10, separation });
  const logistic = (changes) => withChanges(changes, { table: { loss: 'logistic' } });
  const curve = (changes) => ({ set: { curve: changes } });
  const edited = { training: { x: [0, 1], y: [0, 1] }, validation: { x: [], y: [] } };

  function reach(setup, solution, controls) {
    const task = { do: 'Do', goals: [{ has: {}, otherwise: 'No' }], solution };
    const steps = [{ title: 'Try', say: 'Say', explain: 'Why', setup, controls, task }];
    const [step] = readLesson(
      stringify({ format: 1, title: 'Test', steps }, { aliasDuplicateObjects: false }),
    ).steps;
    return whyOutOfReach(step, finish(solve(step.start, solution)));
  }

  test.each([
    [{}, curve({ degree: 3, dial: { kind: 'l2' } }), ['degree']],
    [{}, curve({ dial: { kind: 'elastic', mix: 0.2 }, showTruth: true }), ['penalty', 'show']],
    [{}, curve({ source: { count: 30 }, standardise: true }), ['data']],
    [{}, curve({ choice: { method: 'contest' } }), ['method', 'panels']],
    [{ curve: { panel: 'choose' } }, { useWinner: true, openTest: 'honestly' }, ['lambda', 'test']],
    [{}, { movePoint: { number: 1, by: 1 } }, ['edit-points']],
    [{ curve: { edited } }, { set: { seed: 2, curve: { edited: null } } }, ['new-sample']],
    [{ lab: 'geometry' }, { set: { geometry: { budget: null, dial: { lambda: 3 } } } }, ['lambda']],
    [{ lab: 'geometry' }, { set: { geometry: { optimum: [1, 1], view: 'surface' } } }, ['optimum', 'view']],
    [{ lab: 'table' }, { set: logistic(classes(1)) }, ['scenario']],
    [{ lab: 'table' }, { set: logistic(classes(2)) }, ['scenario', 'data']],
    [penguins('body mass'), { set: logistic(penguins('sex')) }, ['data']],
    [{ lab: 'table' }, { set: { table: { standardise: false, unit: 'own' } } }, ['model', 'show']],
    [{ lab: 'cures' }, { set: { cures: { settings: { jitter: 0.1 } } }, train: 1 }, ['cures', 'train']],
    [{ lab: 'cures' }, { set: { cures: { width: 3 } }, compare: true }, ['network', 'compare', 'panels']],
  ])('from %j, %j needs %j and no more', (setup, solution, controls) => {
    expect(reach(setup, solution, controls)).toBeUndefined();
    for (const hidden of controls) {
      const rest = controls.map((name) => (name === hidden ? 'objective' : name));
      expect(say(reach(setup, solution, rest)), hidden).toMatch(/the step hides/);
    }
  });
});

test.each([
  [2, 2],
  [20, 12],
  ['leave-one-out', 12],
])('with %j folds chosen, the lesson on cross-validation speaks of %d', (folds, count) => {
  const step = LESSONS[4].steps.find(({ id }) => id === 'cross-validation');
  const experiment = finish(
    solve(step.start, withChanges(step.task.solution, { set: { curve: { choice: { folds } } } })),
  );
  expect(finish(lessonHandlers.checkTask({ step, experiment })).values.folds).toBe(count);
});

test('a task cannot be passed in another lab', () => {
  const [step] = readLesson(EXAMPLE).steps;
  const experiment = withChanges(workThrough(EXAMPLE)[0].solved, { lab: 'geometry' });
  expect(() => finish(lessonHandlers.checkTask({ step, experiment }))).toThrow(/Go back/);
});

/** Each value in a file, with what holds it. */
const placesIn = (part) =>
  Object.entries(part ?? {}).flatMap(([key, value]) => [
    [part, key],
    ...(typeof value === 'object' ? placesIn(value) : []),
  ]);

test('a lesson with a value changed is refused, or gives numbers throughout', () => {
  // One of each lab but the network's, whose training is slow.
  const texts = [EXAMPLE, LESSON_TEXTS[3], LESSON_TEXTS[8]];
  const odd = fc.constantFrom(
    undefined,
    null,
    true,
    0,
    1,
    -1,
    15,
    1e-300,
    1e300,
    [],
    {},
    'table',
    'l1',
    'hinge',
    'C',
    'intercept',
    'toString',
    '{variance}',
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...texts), fc.nat(), odd, (text, choice, value) => {
      const file = parse(text);
      const places = placesIn(file);
      const [holder, key] = places[choice % places.length];
      holder[key] = value;
      let worked;
      try {
        worked = workThrough(stringify(file));
      } catch (error) {
        return void expect(error).toBeInstanceOf(Refusal);
      }
      accepted++;
      expect(worked.flatMap(({ before, after }) => Object.values({ ...before, ...after }))).not.toContain(
        NaN,
      );
    }),
    { seed: 6, numRuns: 400 },
  );
  expect(accepted).toBeGreaterThan(20);
});
