import { createDraws, numberColumn, type Recipe, withEffects, wordColumn } from './recipe.ts';
import type { SettingsOf } from './settings.ts';

const WEIGHTS = [2, -1.5, 1, 0.5, 0, 0, 0, 0, 0, 0];
const CORRELATION = 0.3;

export function classes({ featureCount, separation }: SettingsOf<'classes'>, seed: number): Recipe {
  const draws = createDraws(seed, 'two classes', 200);
  const shared = draws.normal('shared', 0, Math.sqrt(CORRELATION));
  const features = WEIGHTS.slice(0, featureCount).map((_, i) => {
    const own = draws.normal(`feature ${i + 1}`, 0, Math.sqrt(1 - CORRELATION));
    return numberColumn(
      `feature ${i + 1}`,
      own.map((value, row) => value + shared[row]),
      2,
    );
  });
  const trueWeights = Object.fromEntries(features.map(({ name }, i) => [name, separation * WEIGHTS[i]]));
  // With logistic noise, the true weights are those of a logistic regression.
  const noise = draws.uniform('noise', 0, 1).map((share) => Math.log(share / (1 - share)));
  const labels = withEffects(noise, features, trueWeights).map((score) => (score > 0 ? 'B' : 'A'));
  return {
    features,
    target: wordColumn('class', labels),
    loss: 'logistic',
    measure: 'loss',
    units: {},
    trueWeights,
  };
}
