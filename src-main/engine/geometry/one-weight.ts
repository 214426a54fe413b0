// One weight, with the other held at its answer. Whatever the correlation, this slice of the bowl is
// (w − unpenalised)² plus a constant, so the weight obeys the rule for a model with one feature.
import { range, sort } from 'd3-array';
import type { Penalty } from '../model.ts';
import type { Task } from '../task.ts';
import type { Answer } from './answer.ts';
import { errorAt, fitterOf, priceOf, pullAt, weightsAt, type Bowl, type Pair } from './bowl.ts';

/** Fitted weight against unpenalised weight. It is straight between its points. */
export interface Shrinkage {
  l1Ratio: number;
  unpenalised: number[];
  fitted: number[];
}

export interface OneWeight {
  /** Where the error alone is least. */
  unpenalised: number;
  fitted: number;
  /** The other weight. */
  held: number;
  lambda: number;
  /** An unpenalised weight no larger than this is fitted as exactly zero. */
  deadZone: number;
  /** Beyond the dead zone, the fitted weight grows at this rate. */
  slope: number;
  /** The curves run from −reach to reach. */
  reach: number;
  costs: { weight: number[]; error: number[]; penalty: number[]; total: number[] };
  lowestTotal: number;
  errorAtZero: number;
  shrinkage: Shrinkage;
  /** At the same λ: L2, or L1 if L2 is in use. */
  contrast: Shrinkage;
}

const POINTS_A_SIDE = 24;

const deadZoneOf = ({ lambda, l1Ratio }: Penalty): number => l1Ratio && (lambda * l1Ratio) / 2;

export function* oneWeightOf(bowl: Bowl, { weights, penalty }: Answer, which: number): Task<OneWeight> {
  const withWeight = (weight: number): Pair => weights.with(which, weight) as Pair;
  const unpenalised = pullAt(bowl, withWeight(0))[which] / 2;
  const fitted = weights[which];
  // As λ rises, the unpenalised weight moves from the optimum's own towards this, so the axis can hold still.
  const alone = pullAt(bowl, [0, 0])[which] / 2;
  const reach = Math.ceil(Math.max(...[2, bowl.optimum[which], alone, unpenalised].map(Math.abs)) + 0.5);

  const evenly = range(-POINTS_A_SIDE, POINTS_A_SIDE + 1).map((i) => (reach * i) / POINTS_A_SIDE);
  const weight = sort(new Set([...evenly, fitted]));
  const error = weight.map((value) => errorAt(bowl, withWeight(value)));
  const price = weight.map((value) => priceOf([value], penalty));
  const total = error.map((value, i) => value + price[i]);

  return {
    unpenalised,
    fitted,
    held: weights[1 - which],
    lambda: penalty.lambda,
    deadZone: deadZoneOf(penalty),
    slope: 1 / (1 + penalty.lambda * (1 - penalty.l1Ratio)),
    reach,
    costs: { weight, error, penalty: price, total },
    lowestTotal: total[weight.indexOf(fitted)],
    errorAtZero: errorAt(bowl, withWeight(0)),
    shrinkage: yield* shrinkageOf(penalty, reach),
    contrast: yield* shrinkageOf({ ...penalty, l1Ratio: penalty.l1Ratio === 0 ? 1 : 0 }, reach),
  };
}

function* shrinkageOf(penalty: Penalty, reach: number): Task<Shrinkage> {
  const bend = Math.min(deadZoneOf(penalty), reach);
  // Uncorrelated weights are fitted independently, so one fit serves both points.
  const fitter = yield* fitterOf({ optimum: [bend, reach], correlation: 0 });
  const [atBend, atReach] = yield* weightsAt(fitter, penalty);
  return {
    l1Ratio: penalty.l1Ratio,
    unpenalised: [-reach, -bend, bend, reach],
    fitted: [-atReach, -atBend, atBend, atReach],
  };
}
