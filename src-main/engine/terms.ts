// The polynomial terms of one or two features, which the caller has mapped onto [0, 1] or onto [−1, 1].
// Those of two are aⁱbʲ for 1 ≤ i + j ≤ degree, by total degree and then by falling i: a, b, a², ab, b², …
import { indicesBelow } from './linear/kernels.ts';
import type { Rows } from './model.ts';
import type { Problem } from './problem.ts';
import { fillGaps, summarise } from './rows.ts';
import { isPauseDue, finish, type Task } from './task.ts';

/** For each term, the power of each feature. */
export function termPowers(featureCount: number, degree: number): number[][] {
  return indicesBelow(degree).flatMap((below) =>
    featureCount === 1 ? [[below + 1]] : indicesBelow(below + 2).map((j) => [below + 1 - j, j]),
  );
}

/** a, b, a^2, a*b, b^2, … */
export const termNames = (features: readonly string[], degree: number): string[] =>
  termPowers(features.length, degree).map((powers) =>
    features
      .flatMap((name, f) => (powers[f] === 0 ? [] : powers[f] === 1 ? name : `${name}^${powers[f]}`))
      .join('*'),
  );

/** One column for each term. */
export function* termColumns(features: Float64Array[], degree: number): Task<Float64Array[]> {
  const powers = features.map((values) => [values.map(() => 1)]);
  const columns: Float64Array[] = [];
  for (const [i, j] of termPowers(features.length, degree)) {
    const [a, b] = [i, j].map(
      (power, f) => powers[f] && (powers[f][power] ??= features[f].map((x) => x ** power)),
    );
    const column = a.slice();
    if (b) for (let row = 0; row < column.length; row++) column[row] *= b[row];
    columns.push(column);
    if (isPauseDue(20 * column.length)) yield;
  }
  return columns;
}

/**
 * intercept + Σ weight · term of two features, at every (a, b) of a grid, with a changing fastest.
 * Along a line of the grid that is a polynomial in a alone, so each point costs `degree` steps of Horner's rule.
 */
export function polynomialOnGrid(
  { intercept, weights, degree }: { intercept: number; weights: ArrayLike<number>; degree: number },
  as: Float64Array,
  bs: Float64Array,
): Float64Array {
  const terms = termPowers(2, degree);
  const values = new Float64Array(as.length * bs.length);
  const coefficients = new Float64Array(degree + 1);
  for (let line = 0; line < bs.length; line++) {
    coefficients.fill(0)[0] = intercept;
    terms.forEach(([i, j], term) => (coefficients[i] += weights[term] * bs[line] ** j));
    for (let place = 0; place < as.length; place++) {
      let value = 0;
      for (let i = degree; i >= 0; i--) value = value * as[place] + coefficients[i];
      values[line * as.length + place] = value;
    }
  }
  return values;
}

/** Makes the terms of any rows. A missing value takes its feature's mean among the rows being `fitted`. */
export function termsOf(
  fitted: Float64Array[],
  degree: number,
): (features: Float64Array[]) => Task<Float64Array[]> {
  const means = fitted.map((values) => summarise(values).mean);
  return (features) =>
    termColumns(
      features.map((values, f) => fillGaps(values, means[f])),
      degree,
    );
}

/** A model of the terms is a model of a table of them. */
export function* termsProblem(
  rows: Rows,
  degree: number,
  prepare: (terms: Rows) => Task<Problem>,
): Task<Problem> {
  const expand = termsOf(rows.columns, degree);
  const problem = yield* prepare({ columns: yield* expand(rows.columns), target: rows.target });
  return {
    ...problem,
    createSolver(start) {
      const solve = problem.createSolver(start);
      return function* (penalty, checksTies) {
        const { result, isTied } = yield* solve(penalty, checksTies);
        const predict = (columns: Float64Array[]): Float64Array => result.predict(finish(expand(columns)));
        return { result: { ...result, predict }, isTied };
      };
    },
  };
}
