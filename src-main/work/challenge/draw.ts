// Everything about a round that comes from its seed. The labs are given the rows alone, as if they were imported.
import { max, range } from 'd3-array';
import { OPENING_BOUNDARY } from '#contract/boundary.ts';
import type { Truth } from '#contract/calls/challenge.ts';
import { LEVELS, TEST_SIZE, type Level } from '#contract/challenge/levels.ts';
import type { Round } from '#contract/challenge/plays.ts';
import { withSetting } from '#contract/challenge/setting.ts';
import { OPENING_CURVE, type Points } from '#contract/curve.ts';
import { OPENING_EXPERIMENT, type Experiment } from '#contract/experiment.ts';
import { openingTable } from '#contract/table.ts';
import type { Rows } from '../../engine/model.ts';
import { drawClasses, randomLogOdds } from '../../engine/samples/hidden-boundary.ts';
import { randomCurve } from '../../engine/samples/hidden-curve.ts';
import { drawRows, randomColumns } from '../../engine/samples/hidden-table.ts';
import { drawAlong, rowsOf } from '../../engine/samples/points.ts';
import { evenSteps } from '../../engine/study/trace.ts';
import { ready, type Task } from '../../engine/task.ts';
import { rowsOf as labelledRowsOf } from '../boundary/sets.ts';
import { inBothUnits, splitTableOf } from '../table/split-table.ts';
import { streamOf } from './stream.ts';

export interface Hidden {
  test: Rows;
  /** What the truth predicts for each test row. */
  signal: Float64Array;
  truth: Truth;
}

export interface Draw {
  experiment: Experiment;
  hidden(): Task<Hidden>;
}

type RecipeOf<Lab> = Extract<Level['truth'], { lab: Lab }>;

const SHOWN_TEST_POINTS = 250;
const LEAST_REACH = 2.5;

export function drawRound(round: Round): Draw {
  const { truth, start } = LEVELS[round.level];
  const { experiment, hidden } =
    truth.lab === 'curve'
      ? drawCurve(round, truth)
      : truth.lab === 'boundary'
        ? drawBoundary(round, truth)
        : drawTable(round, truth);
  return { experiment: withSetting({ ...experiment, seed: round.seed, lab: truth.lab }, start), hidden };
}

function drawCurve(round: Round, recipe: RecipeOf<'curve'>): Draw {
  const { sizes, free } = LEVELS[round.level];
  const curve = randomCurve(recipe, streamOf(round, 'truth'));
  const draw = (set: string, count: number): Points =>
    drawAlong(curve, recipe.noise, count, streamOf(round, set));
  const [training, validation] = [draw('training', sizes.training), draw('validation', sizes.validation)];
  // From the points on show alone, or the frame would hint at the truth.
  const reach = Math.max(
    LEAST_REACH,
    Math.ceil(2 * (max([...training.y, ...validation.y], Math.abs) ?? 0)) / 2,
  );
  const source = { kind: 'imported', xName: 'x', yName: 'y', training, validation } as const;
  return {
    experiment: {
      ...OPENING_EXPERIMENT,
      curve: {
        ...OPENING_CURVE,
        source: { ...source, xSpan: [0, 1], ySpan: [-reach, reach], test: { x: [], y: [] } },
        showResiduals: free.includes('weights'),
      },
    },
    hidden() {
      const points = draw('test', TEST_SIZE);
      const test = rowsOf(points);
      const thinned = (values: number[]): number[] =>
        range(0, TEST_SIZE, TEST_SIZE / SHOWN_TEST_POINTS).map((point) => values[point]);
      const x = evenSteps(400);
      const shown = { trace: { x, y: x.map(curve) }, points: { x: thinned(points.x), y: thinned(points.y) } };
      return ready({ test, signal: test.columns[0].map(curve), truth: { curve: shown } });
    },
  };
}

function drawBoundary(round: Round, { degree, certainty }: RecipeOf<'boundary'>): Draw {
  const { sizes } = LEVELS[round.level];
  const truth = randomLogOdds(degree, certainty, streamOf(round, 'truth'));
  const draw = (set: string, count: number): ReturnType<typeof drawClasses> =>
    drawClasses(truth, count, streamOf(round, set));
  return {
    experiment: {
      ...OPENING_EXPERIMENT,
      boundary: {
        ...OPENING_BOUNDARY,
        source: {
          kind: 'imported',
          xName: 'a',
          yName: 'b',
          xSpan: [-1, 1],
          ySpan: [-1, 1],
          targetName: 'class',
          classNames: ['A', 'B'],
          training: draw('training', sizes.training).points,
          validation: draw('validation', sizes.validation).points,
          test: { x: [], y: [], label: [] },
          origin: 'challenge',
        },
        showMisclassified: false,
      },
    },
    hidden() {
      const { points, logOdds } = draw('test', TEST_SIZE);
      const surface = { degree, intercepts: [truth.intercept], weights: truth.weights };
      return ready({ test: labelledRowsOf(points), signal: logOdds, truth: { surface } });
    },
  };
}

function drawTable(round: Round, recipe: RecipeOf<'table'>): Draw {
  const { level, seed } = round;
  const table = openingTable({ kind: 'challenge', level }, false);
  const method = LEVELS[level].sizes.validation > 0 ? 'validation' : 'cross-validation';
  return {
    experiment: {
      ...OPENING_EXPERIMENT,
      table: { ...table, panel: null, isSortedBySize: true, choice: { ...table.choice, method } },
    },
    *hidden() {
      const columns = randomColumns(recipe, streamOf(round, 'truth'));
      const { rows, signal } = drawRows(recipe, columns, TEST_SIZE, streamOf(round, 'test'));
      const { spreads } = yield* (yield* splitTableOf({ seed, source: table.source })).sets();
      const weights = Float64Array.from(columns, ({ weight }) => weight);
      return { test: rows, signal, truth: { weights: inBothUnits(weights, spreads) } };
    },
  };
}
