// Every fit minimises   mean loss + λ · (ρ · Σ|w| + (1 − ρ) · Σw²),   and the intercept goes free.
import type { Loss } from './losses/losses.ts';
import type { Task } from './task.ts';

export interface Penalty {
  /** λ ≥ 0. */
  lambda: number;
  /** ρ: 0 is ridge, 1 is the lasso. */
  l1Ratio: number;
}

export type { Loss };

/** How held-out rows are scored: by the model's own loss, by the absolute error, or by the share misclassified. */
export type Measure = 'loss' | 'absolute' | 'misclassified';

export interface Rows {
  /** NaN is a missing value, which takes the mean of the rows being fitted. */
  columns: Float64Array[];
  /** For a classifier, the class: 0, 1, 2, … */
  target: Float64Array;
}

export interface Model {
  loss: Loss;
  standardise: boolean;
  /** Fit the polynomial terms (terms.ts) of one column, already mapped onto [0, 1], or of two, mapped onto [−1, 1]. */
  degree?: number;
  /** Of a classifier: 2 unless given. From 3 to 10, logistic regression is softmax regression. */
  classCount?: number;
}

/** It has one output, or one for each of three or more classes. classes.ts says how those are laid out. */
export interface Fit {
  penalty: Penalty;
  /** One for each output. */
  intercepts: number[];
  /** In the columns' own units, output after output. */
  weights: Float64Array;
  /** As the penalty sees them: the same as `weights` unless the columns are standardised. */
  penalisedWeights: Float64Array;
  /** The mean loss on the rows that were fitted. */
  trainingLoss: number;
  /** λ is 0, many answers fit equally well, and this is the one of least L2 norm. */
  isLeastNorm: boolean;
  /** One score a row, output after output. Exact even where summing the rounded weights would not be. */
  predict(columns: Float64Array[]): Float64Array;
}

/** The span over which λ matters: barely felt at `lambdaMin`, and the fit all but flat at `lambdaMax`. */
export interface LambdaRange {
  lambdaMin: number;
  lambdaMax: number;
}

/** Rows made ready once, then fitted at any number of penalties. */
export interface Fitter {
  /** So small that every λ is quick, and a path need never stop early. */
  isSmall: boolean;
  /** A fit of the same model and penalty to rows much like these saves time as a `start`, and changes no answer. */
  fit(penalty: Penalty, start?: Fit): Task<Fit>;
  lambdaRange(l1Ratio: number): Task<LambdaRange>;
  /** The effective degrees of freedom of one of its fits. A classifier has none. */
  degreesOfFreedom?(fit: Fit): Task<number>;
  /** One fit for each λ, in the order given. */
  path(lambdas: readonly number[], l1Ratio: number): Task<Fit[]>;
  crossValidate(plan: CrossValidationPlan): Task<CrossValidation>;
  /** The same two for descending λs, by position, and worked out only as far as they are asked for. */
  lazyPath(lambdas: readonly number[], l1Ratio: number): (index: number) => Task<Fit>;
  lazyCrossValidation(plan: CrossValidationPlan): (index: number) => Task<HeldOutError>;
}

export interface HeldOutError {
  error: number;
  /** Of a cross-validation or a test. */
  standardError?: number;
}

/** One entry for each λ. */
export interface CrossValidation {
  /** Pooled over all held-out rows. */
  error: Float64Array;
  /** From the spread of the folds' errors. */
  standardError: Float64Array;
}

export interface CrossValidationPlan {
  /** The fold, from 0, that holds out each row. */
  foldOfRow: Int32Array;
  lambdas: readonly number[];
  l1Ratio: number;
  measure: Measure;
}
