import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { withChanges } from '#contract/lessons/changes.ts';
import { LESSON_TEXTS } from '#contract/lessons/fixtures/built-in.ts';
import { EXAMPLE } from '#contract/lessons/fixtures/manual.ts';
import { readLesson } from '#contract/lessons/read.ts';
import { Refusal } from '../../engine/refusal.ts';
import { finish } from '../../engine/task.ts';
import { lessonHandlers } from './handlers.ts';

const workThrough = (text) => readLesson(text).steps.map((step) => finish(lessonHandlers.workStep(step)));

test('the manual’s example can be done, and what it says is true', () => {
  const [{ after }, { before }] = workThrough(EXAMPLE);
  expect(after.validationError).toBeLessThan(after.before / 2);
  expect(before.weightCount).toBe(5);
});

test.each([
  ['atMost: 1.2', 'atMost: 1200', 'before the learner has done anything'],
  ['atMost: 1.2', 'atMost: 0.5', 'does not meet goal 1'],
  ['validationError, at: start', 'weightSum, of: [x2]', 'no weight called “x2”. The first are: x, x^2'],
])('a step with %j as %j is refused', (right, slip, cause) => {
  expect(() => workThrough(EXAMPLE.replace(right, slip))).toThrow(cause);
});

test('a task cannot be passed in another lab', () => {
  const [step] = readLesson(EXAMPLE).steps;
  const experiment = withChanges(workThrough(EXAMPLE)[0].solved, { lab: 'geometry' });
  expect(finish(lessonHandlers.checkTask({ step, experiment })).shortfall).toMatch(/Go back/);
});

/** Each value in a file, with what holds it. */
const placesIn = (part) =>
  Object.entries(part ?? {}).flatMap(([key, value]) => [
    [part, key],
    ...(typeof value === 'object' ? placesIn(value) : []),
  ]);

test('a lesson with a value changed is refused, or gives numbers throughout', { timeout: 120_000 }, () => {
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
