import { message } from '../../messages/message.ts';
import { byOutput } from '../classes.ts';
import type { Solution, SparseWeights } from '../least-squares/design.ts';
import type { Fit, Penalty } from '../model.ts';
import { Refusal } from '../refusal.ts';
import { finish, inSlices, type Task } from '../task.ts';
import type { Scaling } from './scaling.ts';

/** offset + Σ weight · scaled column. */
export interface Line extends SparseWeights {
  offset: number;
}

export interface FittedLine extends Line, Solution {
  /** Other lines fit as well, though no zero weight need be tied. */
  isAmbiguous?: boolean;
  /** In place of `ties`, where those take more work. */
  findTies?(): Task<readonly number[]>;
}

/** Sums differences from the means, so that a column far from zero loses no digits against the intercept. */
export function* predictRows(scaling: Scaling, line: Line, given: Float64Array[]): Task<Float64Array> {
  const scores = new Float64Array(given[0].length).fill(line.offset);
  const terms = line.columns.map((j, i) => ({
    values: given[scaling.sources[j]],
    mean: scaling.centres[j],
    weight: line.weights[i] / scaling.scales[j],
  }));
  yield* inSlices(line.columns.length, 2 * scores.length, (from, to) => {
    let i = from;
    for (; i < to - 3; i += 4) addFourTerms(scores, terms[i], terms[i + 1], terms[i + 2], terms[i + 3]);
    for (; i < to; i++) addTerm(scores, terms[i]);
  });
  return scores;
}

interface Effect {
  values: Float64Array;
  mean: number;
  weight: number;
}

/** A missing value is at the mean, so it adds nothing. */
const effect = ({ values, mean, weight }: Effect, row: number): number => (values[row] - mean) * weight || 0;

function addTerm(scores: Float64Array, term: Effect): void {
  for (let row = 0; row < scores.length; row++) scores[row] += effect(term, row);
}

// prettier-ignore
function addFourTerms(scores: Float64Array, a: Effect, b: Effect, c: Effect, d: Effect): void {
  const { values: va, mean: ma, weight: wa } = a, { values: vb, mean: mb, weight: wb } = b;
  const { values: vc, mean: mc, weight: wc } = c, { values: vd, mean: md, weight: wd } = d;
  for (let row = 0; row < scores.length; row++) {
    const sum = (va[row] - ma) * wa + (vb[row] - mb) * wb + ((vc[row] - mc) * wc + (vd[row] - md) * wd);
    scores[row] += Number.isNaN(sum) ? effect(a, row) + effect(b, row) + (effect(c, row) + effect(d, row)) : sum;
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
    weights[source] = line.weights[i] / scaling.scales[j];
    penalisedWeights[source] = line.weights[i] * scaling.penaltyFactors[j];
    intercept -= weights[source] * scaling.centres[j];
  });
  if (!Number.isFinite(intercept + trainingLoss)) {
    throw new Refusal(message('engine.outOfRange'));
  }
  const predict = (columns: Float64Array[]): Float64Array => finish(predictRows(scaling, line, columns));
  return {
    penalty,
    intercepts: [intercept],
    weights,
    penalisedWeights,
    trainingLoss,
    isLeastNorm: Boolean(line.isLeastNorm),
    predict,
  };
}

/** The reverse of `lineFit`: for each of a fit's outputs, a weight for each scaled column, and then the offset. */
export function scaledWeightsOf(
  { sources, scales, centres }: Scaling,
  { intercepts, weights }: Fit,
): Float64Array {
  const width = sources.length + 1;
  const scaled = new Float64Array(intercepts.length * width);
  byOutput(weights, intercepts.length).forEach((own, k) => {
    let offset = intercepts[k];
    sources.forEach((source, j) => {
      scaled[k * width + j] = own[source] * scales[j];
      offset += own[source] * centres[j];
    });
    scaled[(k + 1) * width - 1] = offset;
  });
  return scaled;
}
