import { expect, test } from 'vitest';
import { CONTROLS } from '#contract/controls.ts';
import { CONTROLS_OF_LAB } from '#contract/lessons/editing/from-lab.ts';
import { METRICS } from '#contract/lessons/metrics.ts';
import { GROUPS } from './measures.ts';

test('every measure is offered once', () => {
  expect(Object.values(GROUPS).flat().toSorted()).toEqual(Object.keys(METRICS).toSorted());
});

test('every control that stays in the lab is offered', () => {
  expect(new Set(['labs', ...Object.values(CONTROLS_OF_LAB).flat()])).toEqual(new Set(CONTROLS));
});
