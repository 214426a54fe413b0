import type { Loss, Translation } from '#contract/calls/study.ts';
import type { Penalty } from '#contract/dial.ts';

/** As code, so with plain signs, and enough digits to give the same fit. */
const code = (value: number): string =>
  value === Infinity ? 'np.inf' : String(Number(value.toPrecision(6)));

export function scikitLearnCall(
  settings: Translation,
  { lambda, l1Ratio }: Penalty,
  loss: Loss,
): string | undefined {
  const { ridgeAlpha, alpha, c } = settings;
  const mix = `l1_ratio=${code(settings.l1Ratio)}`;
  if (loss === 'logistic') return `LogisticRegression(C=${code(c)}, ${mix}, solver="saga")`;
  if (loss === 'hinge') {
    const isOffered = lambda > 0 && (l1Ratio === 0 || l1Ratio === 1);
    return isOffered
      ? `LinearSVC(C=${code(c)}, penalty="${l1Ratio ? 'l1' : 'l2'}", intercept_scaling=1000)`
      : undefined;
  }
  if (lambda === 0) return 'LinearRegression()';
  if (l1Ratio === 0) return `Ridge(alpha=${code(ridgeAlpha)})`;
  return l1Ratio === 1 ? `Lasso(alpha=${code(alpha)})` : `ElasticNet(alpha=${code(alpha)}, ${mix})`;
}

export function glmnetCall(settings: Translation, loss: Loss): string | undefined {
  if (loss === 'hinge') return undefined;
  const { lambda, alpha } = loss === 'squared' ? settings.glmnetGaussian : settings.glmnetBinomial;
  const family = loss === 'logistic' ? ' family = "binomial",' : '';
  return `glmnet(x, y,${family} lambda = ${code(lambda)}, alpha = ${code(alpha)}, standardize = FALSE)`;
}
