import { deviation, mean } from 'd3-array';
import { expect, test } from 'vitest';
import { createFitter } from '../fitter.ts';
import { drawPoints } from '../samples/points.ts';
import { createRandom } from '../samples/random.ts';
import { TRUTHS } from '../samples/truths.ts';
import { finish } from '../task.ts';
import { decompose, PROBES } from './bias-variance.ts';

const NOISE = 0.3;
const LAMBDAS = [1e-5, 1e-3, 0.1];

function settingOf(count, standardise = false) {
  const { x } = drawPoints({ truth: 'sine', noise: NOISE, count }, createRandom(3, 'x'));
  return { x, truth: 'sine', noise: NOISE, seed: 3, degree: 11, standardise };
}

/** The long way: fit a fresh sample, score it on fresh noisy points, and do so many times. */
function simulatedErrors({ x, degree, standardise }, l1Ratio) {
  const random = createRandom(4, 'simulation');
  const noisy = (at) => TRUTHS.sine(at) + NOISE * random.normal();
  const trials = Array.from({ length: 600 }, () => {
    const rows = { columns: [Float64Array.from(x)], target: Float64Array.from(x, noisy) };
    const fitter = finish(createFitter(rows, { loss: 'squared', degree, standardise }));
    const fits = finish(fitter.path(LAMBDAS, l1Ratio));
    return fits.map((fit) => mean(fit.predict([PROBES]), (y, i) => (y - noisy(PROBES[i])) ** 2));
  });
  return LAMBDAS.map((_, k) => ({
    error: mean(trials, (t) => t[k]),
    spread: deviation(trials, (t) => t[k]),
    trials: trials.length,
  }));
}

test.each([
  { count: 12, l1Ratio: 0, standardise: false },
  { count: 40, l1Ratio: 0, standardise: true },
  { count: 12, l1Ratio: 1, standardise: false },
  { count: 40, l1Ratio: 0.5, standardise: false },
])('bias², variance and noise add up to the expected error: %o', ({ count, l1Ratio, standardise }) => {
  const setting = settingOf(count, standardise);
  const { biasSquared, variance } = finish(decompose(setting, LAMBDAS, l1Ratio));
  simulatedErrors(setting, l1Ratio).forEach(({ error, spread, trials }, k) => {
    // The closed form has no sampling error of its own; the estimate has that of its 40 pairs.
    const standardError = spread * Math.sqrt(1 / trials + (l1Ratio === 0 ? 0 : 1 / 40));
    expect(Math.abs(biasSquared[k] + variance[k] + NOISE ** 2 - error)).toBeLessThan(3 * standardError);
  });
});

test.each([0, 0.5, 1])('wild fits are not mistaken for bias at ρ = %s', (l1Ratio) => {
  const { biasSquared, variance } = finish(decompose(settingOf(12), [0, 1e-10, 1e-2], l1Ratio));
  expect(variance[0]).toBeGreaterThan(1);
  expect(biasSquared[0]).toBeLessThan(1e-6);
  expect(biasSquared[1]).toBeLessThan(biasSquared[2]);
});

test('the estimate agrees with the closed form as the L1 share vanishes', () => {
  const [exact, estimated] = [0, 1e-9].map((l1Ratio) => finish(decompose(settingOf(12), LAMBDAS, l1Ratio)));
  LAMBDAS.forEach((_, k) => expect(estimated.biasSquared[k] / exact.biasSquared[k]).toBeCloseTo(1, 4));
});
