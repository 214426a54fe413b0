import { createDraws, numberColumn, type Recipe, withEffects, wordColumn } from './recipe.ts';
import type { SettingsOf } from './settings.ts';

export function height({ uselessColumns }: SettingsOf<'height'>, seed: number): Recipe {
  const draws = createDraws(seed, 'people', 100);
  const real = [
    numberColumn("mother's height", draws.normal('mother', 165, 7), 0),
    numberColumn("father's height", draws.normal('father', 178, 7), 0),
    wordColumn('sex', draws.oneOf('sex', ['female', 'male'])),
    numberColumn('length at birth', draws.normal('birth', 50, 2.2), 1),
  ];
  const useless = Array.from({ length: uselessColumns }, (_, i) =>
    numberColumn(`dice roll ${i + 1}`, draws.uniform(`dice ${i + 1}`, 1, 7).map(Math.floor), 0),
  );
  const trueWeights = {
    "mother's height": 0.045,
    "father's height": 0.04,
    'sex = male': 1.3,
    'length at birth': 0.12,
  };
  return {
    features: [...real, ...useless],
    target: numberColumn('height', withEffects(draws.normal('noise', -4.05, 0.45), real, trueWeights), 2),
    loss: 'squared',
    measure: 'loss',
    units: { "mother's height": 'cm', "father's height": 'cm', 'length at birth': 'cm', height: '10 cm' },
    trueWeights,
  };
}
