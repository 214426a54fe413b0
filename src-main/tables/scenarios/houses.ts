import { splitRows } from '../split.ts';
import { createDraws, numberColumn, type Recipe, withEffects, wordColumn } from './recipe.ts';
import type { SettingsOf } from './settings.ts';

const SQUARE_METRES_PER_HECTARE = 10_000;
const [MEANT_AREA, TYPED_AREA] = [50, 5000];
const BLANK_SHARE = 0.25;

export function houses(
  { areaInHectares, typingError, blankCells }: SettingsOf<'houses'>,
  seed: number,
): Recipe {
  const rowCount = 100;
  const draws = createDraws(seed, 'houses', rowCount);
  // The slip must be in a row that is fitted.
  const slipRow = splitRows({ target: new Float64Array(rowCount) }, seed).training[0];
  const trueAreas = draws.uniform('area', 45, 180).with(slipRow, MEANT_AREA);
  const rooms = draws.normal('rooms', 0.5, 0.8).map((extra, row) => Math.max(1, trueAreas[row] / 32 + extra));
  const trueArea = numberColumn('area', trueAreas, 0);
  const others = [
    numberColumn('rooms', rooms, 0),
    numberColumn('distance to the centre', draws.uniform('centre', 0.5, 15), 1),
    numberColumn('distance to a school', draws.uniform('school', 0.1, 4), 1),
    numberColumn('year built', draws.uniform('year', 1950, 2020), 0),
  ];
  const colour = wordColumn('wall colour', draws.oneOf('colour', ['blue', 'red', 'white', 'yellow']));
  const weights = {
    area: 0.018,
    rooms: 0.1,
    'distance to the centre': -0.08,
    'distance to a school': -0.12,
    'year built': 0.008,
  };
  const prices = withEffects(draws.normal('noise', -13.6, 0.3), [trueArea, ...others], weights);

  // The switches spoil the record, not the houses, so the prices are already settled.
  const areaUnit = areaInHectares ? SQUARE_METRES_PER_HECTARE : 1;
  const recorded = trueArea.values.with(slipRow, typingError ? TYPED_AREA : MEANT_AREA);
  const numbers = [
    numberColumn(
      'area',
      recorded.map((area) => area / areaUnit),
      4,
    ),
    ...others,
  ];
  for (const { name, values } of blankCells ? numbers.slice(0, 3) : []) {
    draws.uniform(`blank ${name}`, 0, 1).forEach((share, row) => {
      if (share < BLANK_SHARE && row !== slipRow) values[row] = NaN;
    });
  }
  return {
    features: [...numbers, colour],
    target: numberColumn('price', prices, 2),
    loss: 'squared',
    measure: 'loss',
    units: {
      area: areaInHectares ? 'hectares' : 'm²',
      'distance to the centre': 'km',
      'distance to a school': 'km',
      price: '€100,000',
    },
    trueWeights: { ...weights, area: weights.area * areaUnit },
  };
}
