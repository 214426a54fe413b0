import { createDraws, numberColumn, type Recipe, withEffects } from './recipe.ts';
import type { SettingsOf } from './settings.ts';

const SQUARE_FEET_PER_SQUARE_METRE = 10.7639;

export function twins({ rounding }: SettingsOf<'twins'>, seed: number): Recipe {
  // Twenty flats are fitted. The rest only score the fit.
  const sizes = { training: 20, validation: 40, test: 20 };
  const draws = createDraws(seed, 'flats', sizes.training + sizes.validation + sizes.test);
  const metres = numberColumn('area in m²', draws.uniform('area', 30, 115), 1);
  const feet = metres.values.map(
    (area) => Math.round((area * SQUARE_FEET_PER_SQUARE_METRE) / rounding) * rounding,
  );
  const features = [metres, numberColumn('area in ft²', feet, 0)];
  const trueWeights = { 'area in m²': 0.04 };
  return {
    features,
    target: numberColumn('price', withEffects(draws.normal('noise', 0.3, 0.35), features, trueWeights), 2),
    loss: 'squared',
    measure: 'loss',
    units: { 'area in m²': 'm²', 'area in ft²': 'ft²', price: '€100,000' },
    trueWeights,
    sizes,
  };
}
