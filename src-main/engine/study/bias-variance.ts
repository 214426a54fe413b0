// With x held fixed and only the noise redrawn,   expected error on a new point = bias² + variance + noise².
import { extent, mean, range } from 'd3-array';
import { Matrix, QrDecomposition } from 'ml-matrix';
import { createFitter } from '../fitter.ts';
import type { Fitter } from '../model.ts';
import { createRandom } from '../samples/random.ts';
import { TRUTHS, type Truth } from '../samples/truths.ts';
import { asPart, type Task } from '../task.ts';

/** Errors are averaged over these evenly spread places. */
export const PROBES = Float64Array.from({ length: 100 }, (_, i) => (i + 0.5) / 100);

const ESTIMATE_PAIRS = 40;

export interface Resampling {
  x: number[];
  truth: Truth;
  noise: number;
  seed: number;
  degree: number;
  standardise: boolean;
}

/** One entry for each λ. */
export interface Decomposition {
  biasSquared: Float64Array;
  variance: Float64Array;
}

export function decompose(
  setting: Resampling,
  lambdas: readonly number[],
  l1Ratio: number,
): Task<Decomposition> {
  return l1Ratio === 0 ? decomposeRidge(setting, lambdas) : estimate(setting, lambdas, l1Ratio);
}

/**
 * Two fresh samples with opposite noise. Their wild swings cancel in the mean,
 * which would otherwise wander and be mistaken for bias.
 */
export function* mirroredPair(setting: Resampling, pair: number): Task<[Fitter, Fitter]> {
  const random = createRandom(setting.seed, `resample ${pair}`);
  const noises = setting.x.map(() => setting.noise * random.normal());
  const sample = (sign: number): number[] =>
    setting.x.map((x, i) => TRUTHS[setting.truth](x) + sign * noises[i]);
  return [yield* fitterFor(setting, sample(1)), yield* fitterFor(setting, sample(-1))];
}

export function meanSquaredGap(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] - b[i]) ** 2;
  return total / a.length;
}

function fitterFor({ x, degree, standardise }: Resampling, y: number[]): Task<Fitter> {
  const rows = { columns: [Float64Array.from(x)], target: Float64Array.from(y) };
  return createFitter(rows, { loss: 'squared', degree, standardise });
}

function* curvesOf(fitter: Fitter, lambdas: readonly number[], l1Ratio: number): Task<Float64Array[]> {
  const curves: Float64Array[] = [];
  for (const fit of yield* fitter.path(lambdas, l1Ratio)) {
    curves.push(fit.predict([PROBES]));
    yield;
  }
  return curves;
}

/**
 * Ridge is linear in y. So its average fit is its fit to the truth, and its variance is
 * noise² × the summed squares of its fits to an orthonormal basis of the noise.
 */
function* decomposeRidge(setting: Resampling, lambdas: readonly number[]): Task<Decomposition> {
  const truth = TRUTHS[setting.truth];
  const trueCurve = PROBES.map(truth);
  const averages = yield* curvesOf(yield* fitterFor(setting, setting.x.map(truth)), lambdas, 0);
  const variance = new Float64Array(lambdas.length);
  const basis = noiseBasis(setting);
  for (const [index, direction] of basis.entries()) {
    const curves = yield* asPart(
      index,
      basis.length,
      curvesOf(yield* fitterFor(setting, direction), lambdas, 0),
    );
    curves.forEach((curve, k) => (variance[k] += setting.noise ** 2 * (mean(curve, (y) => y * y) ?? 0)));
  }
  return { biasSquared: Float64Array.from(averages, (curve) => meanSquaredGap(curve, trueCurve)), variance };
}

/** A fit sees only the part of the noise that a polynomial can follow, so many points need no more than degree + 1 directions. */
function noiseBasis({ x, degree }: Resampling): number[][] {
  if (x.length <= 2 * degree) return Matrix.eye(x.length).to2DArray();
  const [low = 0, high = 0] = extent(x);
  const angles = x.map((at) => Math.acos(high > low ? (2 * (at - low)) / (high - low) - 1 : 0));
  const chebyshev = angles.map((angle) => range(degree + 1).map((power) => Math.cos(power * angle)));
  return new QrDecomposition(chebyshev).orthogonalMatrix.transpose().to2DArray();
}

/** Unbiased estimates from mirrored samples, for penalties with no closed form. */
function* estimate(setting: Resampling, lambdas: readonly number[], l1Ratio: number): Task<Decomposition> {
  const trueCurve = PROBES.map(TRUTHS[setting.truth]);
  const tallies = lambdas.map(() => ({ average: new Float64Array(PROBES.length), fitGap: 0, pairGap: 0 }));
  for (let pair = 0; pair < ESTIMATE_PAIRS; pair++) {
    const [first, second] = yield* asPart(pair, ESTIMATE_PAIRS, mirroredPair(setting, pair));
    const ups = yield* asPart(2 * pair, 2 * ESTIMATE_PAIRS, curvesOf(first, lambdas, l1Ratio));
    const downs = yield* asPart(2 * pair + 1, 2 * ESTIMATE_PAIRS, curvesOf(second, lambdas, l1Ratio));
    tallies.forEach((tally, k) => {
      const middle = ups[k].map((y, i) => (y + downs[k][i]) / 2);
      middle.forEach((y, i) => (tally.average[i] += y / ESTIMATE_PAIRS));
      tally.pairGap += meanSquaredGap(middle, trueCurve) / ESTIMATE_PAIRS;
      tally.fitGap +=
        (meanSquaredGap(ups[k], trueCurve) + meanSquaredGap(downs[k], trueCurve)) / (2 * ESTIMATE_PAIRS);
    });
  }
  const biasSquared = Float64Array.from(tallies, ({ average, pairGap }) => {
    // The average of a few fits misses the truth by its own variance too; take that share out.
    const averageGap = meanSquaredGap(average, trueCurve);
    return Math.max(0, averageGap - (pairGap - averageGap) / (ESTIMATE_PAIRS - 1));
  });
  return { biasSquared, variance: biasSquared.map((bias, k) => Math.max(0, tallies[k].fitGap - bias)) };
}
