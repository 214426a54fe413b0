import { expect, test } from 'vitest';
import { searchTerms, termNamed, TERMS, termWithId } from './glossary.ts';

test('no two terms share an id or a name', () => {
  for (const entry of TERMS) {
    expect(termWithId(entry.id)).toEqual(entry);
    for (const name of [entry.term, ...(entry.forms ?? [])]) expect(termNamed(name), name).toEqual(entry);
  }
});

test('every link that a lesson of 0.1.0 could make is still a link', () => {
  const names = `Accuracy; Average miss; Batch normalisation; Bias; Budget; C;
    Classifier; Contour; Correlation; Cross-validation; Degree; Diagnosis;
    Dropout; E-notation; Early stopping; Elastic net; Feature; Fold;
    Intercept; Jittered copies; λ (lambda); Lasso (L1); Learning rate; Least squares;
    Log loss; Logistic regression; Neural network; Noise; Objective; Outlier;
    Overfitting; Path; Penalty; R²; Regularisation; Residual;
    Ridge (L2); Sample; Sparse; Squared error; Standardising; Support vector machine;
    Test points; Training; Training error; Training points; Underfitting; Validation error;
    Validation points; Variance; Weight; Weight decay; The answer lies; classifiers;
    contours; correlated; L1 share; features; folds; λ;
    lambda; Regularisation strength; lasso; L1; L1 (lasso); outliers;
    overfit; overfits; paths; residuals; ridge; L2;
    L2 (ridge); seed; Weights exactly zero; standardise; standardised; Standardise the columns;
    SVM; Linear SVM; test rows; test error; step; training rows;
    underfit; underfits; validation rows; weights`;
  expect(names.split(/;\s+/).filter((name) => !termNamed(name))).toEqual([]);
});

test('every id that the screen links to is in the glossary', () => {
  const sources = import.meta.glob(['../../**/*.{ts,svelte}', '!**/*.test.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const ids = [
    ...Object.values(sources)
      .join()
      .matchAll(/\bterm(?:="|: ')([^"'{]+)/g),
  ].map(([, id]) => id);
  expect(ids).toContain('objective');
  expect(ids.filter((id) => !termWithId(id))).toEqual([]);
});

test.each([
  ['cross validation', 'cross-validation'],
  ['crossvalid', 'cross-validation'],
  ['K fold', 'cross-validation'],
  ['standardization', 'standardisation'],
  ['L2 regularization', 'ridge'],
  ['penalized', 'penalised-fit'],
  ['over-fitting', 'overfitting'],
  ['under fit', 'underfitting'],
  ['hyper-parameters', 'hyperparameter'],
  ['multi-colinearity', 'collinearity'],
  ['bias variance tradeoff', 'bias-variance'],
  ['r2', 'r-squared'],
  ['R^2', 'r-squared'],
  ['MSE', 'mse'],
  ['ols', 'least-squares'],
  ['sparsity', 'sparsity'],
  [' test sets ', 'test-set'],
  ["mallow's cp", 'cp'],
  ['pile', 'split'],
  ['Tibshirani', 'lasso'],
])('a search for %j finds %s first', (typed, id) => {
  expect(searchTerms(typed)[0].id).toBe(id);
});

test('an empty search lists every term, and letters that only span words find none', () => {
  expect(searchTerms('')).toEqual(TERMS);
  expect(searchTerms('bert tib')).toEqual([]);
});
