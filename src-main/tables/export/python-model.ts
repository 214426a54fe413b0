import type { Loss, Measure } from '../../engine/model.ts';
import { translate } from '../../engine/study/translate.ts';

export const ROW_ERRORS = {
  squared: '(score - y) ** 2',
  logistic: 'np.logaddexp(0, -(2 * y - 1) * score)',
  hinge: 'np.maximum(0, 1 - (2 * y - 1) * score) ** 2',
  absolute: 'np.abs(score - y)',
  misclassified: '(score > 0) != (y == 1)',
};

/** The body of `estimator(lam, n)`. Each setting is its value at λ = 1 on one row, scaled. */
export function estimatorBody(loss: Loss, rho: number): string {
  const { alpha, l1Ratio, c } = translate({ lambda: 1, l1Ratio: rho }, 1, 1);
  const patience = 'tol=1e-12, max_iter=100_000';
  if (loss === 'squared') {
    const penalised =
      rho === 0
        ? 'Ridge(alpha=n * lam, solver="svd")'
        : rho === 1
          ? `Lasso(alpha=${alpha} * lam, ${patience})`
          : `ElasticNet(alpha=${alpha} * lam, l1_ratio=${l1Ratio}, ${patience})`;
    return `if lam == 0:
        return linear_model.LinearRegression(tol=1e-13)
    return linear_model.${penalised}`;
  }
  if (loss === 'logistic') {
    return `if lam == 0:
        return linear_model.LogisticRegression(C=np.inf, solver="newton-cg", tol=1e-10)
    return linear_model.LogisticRegression(C=${c} / (n * lam), l1_ratio=${l1Ratio}, ${logisticSolver(rho)})`;
  }
  if (rho === 0 || rho === 1) {
    return `# LinearSVC always penalises, and penalises the intercept too. Large numbers make both slight.
    C = ${c} / (n * lam) if lam > 0 else 1e10
    return svm.LinearSVC(C=C, penalty="${rho === 0 ? 'l2' : 'l1'}", dual=False, intercept_scaling=1000, tol=1e-10, max_iter=10_000, random_state=0)`;
  }
  return `# LinearSVC has no elastic net. Stochastic descent has, but only comes near the answer.
    return linear_model.SGDClassifier(
        loss="squared_hinge", penalty="elasticnet", alpha=lam / ${c}, l1_ratio=${l1Ratio},
        learning_rate="adaptive", eta0=0.001, tol=1e-8, max_iter=10_000, random_state=0,
    )`;
}

const logisticSolver = (rho: number): string =>
  `solver="${rho === 0 ? 'newton-cg' : 'saga'}", tol=1e-8, max_iter=10_000, random_state=0`;

/** scikit-learn's own search over `grid` on `folds`, and the λ that its choice stands for. An SVM has none. */
export function builtInSearch(
  loss: Loss,
  rho: number,
  measure: Measure,
): { search: string; chosen: string } | undefined {
  const { alpha, l1Ratio, c } = translate({ lambda: 1, l1Ratio: rho }, 1, 1);
  if (loss === 'hinge') return undefined;
  if (loss === 'logistic') {
    const scoring = measure === 'misclassified' ? 'accuracy' : 'neg_log_loss';
    return {
      search: `LogisticRegressionCV(
    Cs=${c} / (n * grid), l1_ratios=[${l1Ratio}], cv=folds, scoring="${scoring}",
    ${logisticSolver(rho)}, use_legacy_attributes=False,
)`,
      chosen: `${c} / (n * search.C_)`,
    };
  }
  if (rho === 0) {
    const scoring = measure === 'absolute' ? 'neg_mean_absolute_error' : 'neg_mean_squared_error';
    return {
      search: `RidgeCV(alphas=n * grid, cv=folds, scoring="${scoring}")`,
      chosen: 'search.alpha_ / n',
    };
  }
  const settings = `alphas=${alpha} * grid, cv=folds, tol=1e-10, max_iter=100_000`;
  return {
    search: rho === 1 ? `LassoCV(${settings})` : `ElasticNetCV(l1_ratio=${l1Ratio}, ${settings})`,
    chosen: `search.alpha_ / ${alpha}`,
  };
}
