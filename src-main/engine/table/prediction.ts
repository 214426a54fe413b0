import type { Support } from '../active-set.ts';
import type { Fit, Penalty } from '../model.ts';
import { Refusal } from '../refusal.ts';
import { finish, inSlices, type Task } from '../task.ts';
import type { Scaling } from './scaling.ts';

/** offset + Σ weight · scaled column. */
export interface Line extends Omit<Support, 'signs'> {
  offset: number;
}

export interface FittedLine extends Line {
  isLeastNorm: boolean;
}

/** Sums differences from the means, so that a column far from zero loses no digits against the intercept. */
export function* predictRows(scaling: Scaling, line: Line, given: Float64Array[]): Task<Float64Array> {
  const scores = new Float64Array(given[0].length).fill(line.offset);
  yield* inSlices(line.columns.length, 2 * scores.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const j = line.columns[i];
      addColumn(scores, given[scaling.sources[j]], scaling.means[j], line.weights[i] / scaling.spreads[j]);
    }
  });
  return scores;
}

function addColumn(scores: Float64Array, values: Float64Array, mean: number, weight: number): void {
  for (let i = 0; i < scores.length; i++) {
    const term = (values[i] - mean) * weight;
    if (!Number.isNaN(term)) scores[i] += term;
  }
}

export function lineFit(
  scaling: Scaling,
  columnCount: number,
  penalty: Penalty,
  line: FittedLine,
  trainingLoss: number,
): Fit {
  const weights = new Float64Array(columnCount);
  const penalisedWeights = new Float64Array(columnCount);
  let intercept = line.offset;
  line.columns.forEach((j, i) => {
    const source = scaling.sources[j];
    weights[source] = line.weights[i] / scaling.spreads[j];
    penalisedWeights[source] = line.weights[i] * scaling.costs[j];
    intercept -= weights[source] * scaling.means[j];
  });
  if (!Number.isFinite(intercept + trainingLoss)) {
    throw new Refusal('The values are too large or too small to work with. Try other units.');
  }
  const predict = (columns: Float64Array[]): Float64Array => finish(predictRows(scaling, line, columns));
  return {
    penalty,
    intercept,
    weights,
    penalisedWeights,
    trainingLoss,
    isLeastNorm: line.isLeastNorm,
    predict,
  };
}
