import { expect, test } from 'vitest';
import { NO_CURES } from '#contract/cures.ts';
import { OPENING_SOURCE } from '#contract/curve.ts';
import { finish } from '../../engine/task.ts';
import { sourceSets } from '../curve/sets.ts';
import { compareCures, effectOf } from './compare.ts';
import { viewRun } from './view.ts';

const setup = { seed: 1, source: OPENING_SOURCE, layers: 1, width: 2 };
const request = { setup, edited: null, degree: 11, standardise: false, learningRate: NO_CURES.learningRate };

test('reports steady progress, and the failures of cures on a network too small to overfit', () => {
  const task = compareCures(request);
  const progress = [];
  let step = task.next();
  for (; !step.done; step = task.next()) progress.push(step.value);
  expect(progress.at(-1)).toBeGreaterThan(0.9);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));

  const { cures, ridge, steps } = step.value;
  expect(cures.map(({ cure }) => cure)).toEqual([
    'none',
    'l2',
    'l1',
    'dropout',
    'patience',
    'jitter',
    'extraPoints',
  ]);
  expect(cures.find(({ cure }) => cure === 'dropout').effect).not.toBe('helped');
  expect(new Set(cures[0].errors).size).toBe(5);
  expect(ridge.validationError).toBeCloseTo(0.105, 3);

  const onScreen = finish(
    viewRun({ setup, changes: [{ step: 0, settings: NO_CURES }], reached: steps, shown: steps }),
  );
  expect(cures[0].errors[0]).toBe(onScreen.validationError);
});

test('a cure has helped only if it helped from every seed', () => {
  expect(effectOf([0.5, 1.5], [1, 2])).toBe('helped');
  expect(effectOf([0.1, 2.5], [1, 2])).toBe('mixed');
  expect(effectOf([1.5, 2.5], [1, 2])).toBe('hurt');
  expect(effectOf([0.999, 1.999], [1, 2])).toBe('none');
});

test('refuses to compare without validation points', () => {
  const edited = { ...sourceSets(setup), validation: { x: [], y: [] } };
  expect(() => finish(compareCures({ ...request, edited }))).toThrow('validation points');
});
