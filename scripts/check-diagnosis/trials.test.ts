// @long: an exhaustive search for each sample.
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { tally } from './tally.ts';
import { curveTrials, networkTrials, tableTrials } from './trials.ts';

// A few samples of each kind that is quick. `npm run check:diagnosis` takes enough to measure the rates.
test.each([
  ['curve', (seed) => curveTrials(seed, false)],
  ['table', tableTrials],
  ['network', (seed) => networkTrials(seed, false)],
])('the diagnosis of a %s agrees with an exhaustive search', (_, trialsOf) => {
  const { goodButFar, swapped, closeAndGood } = tally(range(7, 10).flatMap(trialsOf));
  expect(Math.min(goodButFar.of, swapped.of, closeAndGood.of)).toBeGreaterThan(0);
  expect([goodButFar.count, swapped.count, closeAndGood.of - closeAndGood.count]).toEqual([0, 0, 0]);
});
