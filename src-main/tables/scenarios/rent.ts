import { createDraws, numberColumn, type Recipe, withEffects, wordColumn } from './recipe.ts';
import type { SettingsOf } from './settings.ts';

export function rent({ noise }: SettingsOf<'rent'>, seed: number): Recipe {
  const draws = createDraws(seed, 'rent', 200);
  const area = draws.uniform('area', 25, 130);
  const rooms = draws.normal('rooms', 0, 0.6).map((extra, row) => Math.max(1, area[row] / 28 + extra));
  const features = [
    numberColumn('area', area, 0),
    numberColumn('rooms', rooms, 0),
    numberColumn('floor', draws.uniform('floor', 0, 9), 0),
    numberColumn('walk to the metro', draws.uniform('metro', 1, 25), 0),
    numberColumn('distance to the centre', draws.uniform('centre', 0.5, 12), 1),
    numberColumn('age of the building', draws.uniform('age', 0, 90), 0),
    wordColumn('balcony', draws.oneOf('balcony', ['no', 'yes'])),
    numberColumn('door number', draws.uniform('door', 1, 120), 0),
    numberColumn('photos in the advert', draws.uniform('photos', 2, 20), 0),
    numberColumn('day of the advert', draws.uniform('day', 1, 28), 0),
  ];
  const trueWeights = {
    area: 0.022,
    rooms: 0.1,
    floor: 0.02,
    'walk to the metro': -0.02,
    'distance to the centre': -0.07,
    'balcony = yes': 0.15,
  };
  return {
    features,
    target: numberColumn('rent', withEffects(draws.normal('noise', 1.7, noise), features, trueWeights), 2),
    loss: 'squared',
    measure: 'absolute',
    units: {
      area: 'm²',
      'walk to the metro': 'minutes',
      'distance to the centre': 'km',
      'age of the building': 'years',
      rent: '€1,000 a month',
    },
    trueWeights,
  };
}
