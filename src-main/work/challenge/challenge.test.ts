import { median, range } from 'd3-array';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { LARGEST_HAND_WEIGHT, LEVEL_IDS, LEVELS, TEST_SIZE } from '#contract/challenge/levels.ts';
import { settingOf, subjectOf, withSetting } from '#contract/challenge/setting.ts';
import { penaltyOf } from '#contract/dial.ts';
import { ExperimentSchema } from '#contract/experiment.ts';
import { fingerprint } from '#contract/fingerprint.ts';
import { atRandom, byHeldOutError, byTurns, withLambda } from '../../../scripts/check-challenge/players.ts';
import { createRandom } from '../../engine/samples/random.ts';
import { score } from '../../engine/scoring.ts';
import { finish } from '../../engine/task.ts';
import { polynomialOnGrid } from '../../engine/terms.ts';
import { handlers } from '../serve.ts';
import { studyOf } from '../study/study.ts';
import { drawRound } from './draw.ts';

const ask = (name, request) => finish(handlers[name](request));
const verdictOn = (round, setting) => ask('challengeVerdict', { round, setting });
const outcomesOf = (round, settings) => ask('challengeOutcomes', { round, settings });
const studyAt = (round, setting) =>
  finish(studyOf(subjectOf(withSetting(drawRound(round).experiment, setting))));

describe.each(LEVEL_IDS)('%s', (level) => {
  const round = { level, seed: 2027 };
  const { start, sizes } = LEVELS[level];

  test('the lab gets its rows, and no test set or truth', () => {
    const { experiment } = ask('challengeStart', round);
    expect(settingOf(v.parse(ExperimentSchema, experiment))).toEqual({ ...start, weights: undefined });
    const { training, validation, test, population } = studyAt(round, start);
    expect([training, validation, test].map(({ target }) => target.length)).toEqual([
      sizes.training,
      sizes.validation,
      0,
    ]);
    expect(population).toBeUndefined();
    if (experiment.lab === 'table')
      expect(ask('tableOutline', subjectOf(experiment)).trueWeights).toBeUndefined();
  });

  // Codes and saved commits name rounds. If this fails, mend the code, never the snapshot.
  test('its data never changes, and another seed has another truth', () => {
    const { training, validation } = studyAt(round, start);
    const { test, truth } = finish(drawRound(round).hidden());
    expect(test.target).toHaveLength(TEST_SIZE);
    expect(fingerprint([training, validation, test])).toMatchSnapshot();
    const other = finish(drawRound({ level, seed: 2028 }).hidden()).truth;
    expect(other.curve?.trace ?? other.surface ?? other.weights.own).not.toEqual(
      truth.curve?.trace ?? truth.surface ?? truth.weights.own,
    );
  });

  if (start.weights) return;

  test('errors are those of the lab’s own fit, and the advice comes true', () => {
    const hidden = finish(drawRound(round).hidden());
    const errorInLab = (setting) => {
      const { fitter, model } = studyAt(round, setting);
      return score(finish(fitter.fit(penaltyOf(setting.dial))), hidden.test, model.loss, 'loss');
    };
    for (const setting of [start, withLambda(start, 50)]) {
      const { own, best, remedy, noise } = verdictOn(round, setting);
      for (const outcome of [own, best, remedy]) {
        expect(outcome.error / errorInLab(outcome.setting)).toBeCloseTo(1, 4);
        expect(outcome.score).toBe(Math.round((100 * best.error) / outcome.error));
      }
      expect(remedy.score).toBeGreaterThan(own.score);
      expect(noise).toBeLessThan(best.error);
      const changed = ['degree', 'standardise'].filter((key) => remedy.setting[key] !== setting[key]);
      if (remedy.setting.dial.kind !== setting.dial.kind) changed.push('penalty');
      expect(remedy.change).toBe(changed.length > 1 ? 'several' : (changed[0] ?? 'lambda'));
      expect(verdictOn(round, best.setting)).not.toHaveProperty('remedy');
    }
  });

  test('no setting beats the best by as much as a point', () => {
    const { best } = verdictOn(round, start);
    const random = createRandom(1, level);
    const outcomes = outcomesOf(
      round,
      range(40).map(() => atRandom(round, best.setting, random)),
    );
    expect(Math.min(...outcomes.map(({ error }) => error))).toBeGreaterThan(0.995 * best.error);
    expect(Math.max(...outcomes.map((outcome) => outcome.score))).toBeLessThanOrEqual(100);
  });

  test('following the held-out error earns a star, and an extreme λ does not', () => {
    const scores = [2027, 1, 2].map((seed) => {
      const chosen = byHeldOutError(
        { level, seed },
        sizes.validation > 0 ? 'validation' : 'cross-validation',
      );
      return outcomesOf({ level, seed }, [start, withLambda(start, 1e12), chosen]).map((each) => each.score);
    });
    const [untouched, flat, skilled] = range(3).map((player) => median(scores, (all) => all[player]));
    expect(Math.max(untouched, flat)).toBeLessThan(70);
    expect(skilled).toBeGreaterThanOrEqual(70);
  });
});

describe('weights set by hand', () => {
  const round = { level: 'by-hand', seed: 7 };
  const { start } = LEVELS['by-hand'];
  const { experiment, par } = ask('challengeStart', round);
  const fitWith = (weights) =>
    ask('curveFit', { subject: subjectOf(experiment), penalty: penaltyOf(start.dial), weights });

  test('the solver’s own weights give its intercept and its objective', () => {
    const solved = fitWith(undefined);
    const copied = fitWith([...solved.weights]);
    expect(copied.intercepts[0]).toBeCloseTo(solved.intercepts[0], 10);
    expect([solved, copied].map(({ objective }) => objective.total / par)).toEqual([
      1,
      expect.closeTo(1, 10),
    ]);
  });

  test('the score is the solver’s objective over the one on screen', () => {
    const weights = [1, -2, 0.5];
    const { objective } = fitWith(weights);
    expect(objective.total).toBeCloseTo(objective.loss + start.dial.lambda * 5.25, 12);
    const { own, remedy } = verdictOn(round, { ...start, weights });
    expect(own).toMatchObject({ error: objective.total, score: Math.round((100 * par) / objective.total) });
    expect(remedy).toMatchObject({ change: 'weights', score: 100, error: par });
  });

  test('the sliders reach the solver’s weights, and patience earns three stars', () => {
    for (const seed of range(20)) {
      const { best } = verdictOn({ ...round, seed }, start);
      expect(Math.max(...best.setting.weights.map(Math.abs))).toBeLessThan(LARGEST_HAND_WEIGHT);
    }
    expect(verdictOn(round, byTurns(round, 6)).own.score).toBeGreaterThanOrEqual(95);
  });
});

test('the truth that is shown is the one that made the test set', () => {
  const plane = finish(drawRound({ level: 'blurred', seed: 3 }).hidden());
  const { degree, intercepts, weights } = plane.truth.surface;
  const [a, b] = plane.test.columns.map((column) => column.subarray(0, 1));
  expect(polynomialOnGrid({ degree, intercept: intercepts[0], weights }, a, b)[0]).toBeCloseTo(
    plane.signal[0],
    9,
  );
  expect(plane.test.target.filter(Boolean).length / TEST_SIZE).toBeCloseTo(0.5, 1);

  const table = finish(drawRound({ level: 'units', seed: 3 }).hidden());
  const terms = table.test.columns.map((column, place) => column[0] * table.truth.weights.own[place]);
  expect(terms.reduce((sum, term) => sum + term)).toBeCloseTo(table.signal[0], 9);
  expect(table.truth.weights.own.filter(Boolean)).toHaveLength(6);

  const curve = finish(drawRound({ level: 'scarce', seed: 3 }).hidden());
  expect(curve.truth.curve.trace.y[200]).toBeCloseTo(curve.signal[TEST_SIZE / 2], 2);
  expect(verdictOn({ level: 'scarce', seed: 3 }, LEVELS.scarce.start).noise).toBeCloseTo(0.5 ** 2, 1);
});

test('a setting that the level does not offer, or that has no fit, gets no score', () => {
  const { start } = LEVELS.strength;
  const lasso = { ...start, dial: { ...start.dial, kind: 'l1' } };
  const forged = [{ ...start, degree: 5 }, { ...start, standardise: true }, lasso, { ...start, weights: [] }];
  expect(outcomesOf({ level: 'strength', seed: 1 }, forged)).toEqual([null, null, null, null]);
  const round = { level: 'boundary', seed: 1 };
  expect(outcomesOf(round, [{ ...LEVELS.boundary.start, degree: 11 }])).toEqual([null]);
  expect(() => verdictOn(round, withLambda(LEVELS.boundary.start, 0))).toThrow('separa');
});
