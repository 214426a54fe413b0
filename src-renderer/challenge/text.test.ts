import { expect, test } from 'vitest';
import { LEVELS } from '#contract/challenge/levels.ts';
import { adviceOn } from './text.ts';

const own = { setting: { ...LEVELS.units.start, dial: { kind: 'l2', mix: 0.5, lambda: 0.1 } } };
const dial = (lambda, kind = 'l2') => ({ dial: { kind, mix: 0.25, lambda } });

test.each([
  ['lambda', dial(2), 'too weak. With λ = 2, you would have scored 91%'],
  ['lambda', dial(0), 'too strong. With λ = 0,'],
  ['degree', { degree: 4 }, 'Degree 4 with λ = 0.1 would'],
  ['penalty', dial(1, 'elastic'), 'Elastic net with 25% L1 at λ = 1 would'],
  ['standardise', { standardise: true }, 'Standardised, λ = 0.1 would'],
  ['standardise', { standardise: false }, 'Without it, λ = 0.1 would'],
  ['several', { standardise: true, ...dial(1, 'l1') }, 'L1 (lasso), λ = 1, features standardised'],
  ['weights', { weights: [1, -0.25, 3] }, 'are 1.00, −0.250, 3.00'],
])('advice to change %s names the change', (change, changes, words) => {
  const remedy = { change, score: 91, setting: { ...own.setting, ...changes } };
  expect(adviceOn('units', { own, remedy }).replaceAll('\u00a0', ' ')).toContain(words);
});
