// A learner's own data. Hand-ins are marked by working it out again, so what it gives for a name must never change.
import { hashText } from '../../engine/samples/hash.ts';
import { subsample } from '../../engine/samples/subsample.ts';
import type { Boundary } from '../boundary.ts';
import type { Curve } from '../curve.ts';
import { HIGHEST_SEED, type Experiment } from '../experiment.ts';
import { fingerprint } from '../fingerprint.ts';
import { LARGEST_WEIGHT } from '../geometry.ts';
import type { Lesson, Step } from './lesson.ts';
import { nameKey } from './names.ts';

/** How far a least-squares weight of the Geometry lab may move, as a share of itself. */
const WEIGHT_SPREAD = 0.25;
/** Of training points that came from a table, the share that one learner gets. */
const KEPT_SHARE = 0.8;

/** Steps that were written with one seed share their data, for each learner. */
export const seedFor = (assignmentId: string, name: string, writtenSeed: number): number =>
  hashText(JSON.stringify([assignmentId, nameKey(name), writtenSeed])) % (HIGHEST_SEED + 1);

/** An assignment's master or copy, on the data of the learner with this name. A lesson is the same for everyone. */
export function forLearner(lesson: Lesson, name: string): Lesson {
  const { id = '', assignment, steps } = lesson;
  if (!assignment) return lesson;
  const own = (written: Experiment): Experiment => withSeed(written, seedFor(id, name, written.seed));
  const ownStep = (step: Step): Step => ({
    ...step,
    start: own(step.start),
    numbers: Object.fromEntries(
      Object.entries(step.numbers).map(([key, number]) => [
        key,
        { ...number, at: number.at && own(number.at) },
      ]),
    ),
  });
  return { ...lesson, steps: steps.map(ownStep) };
}

/** The seed draws generated points and splits a table. The data that it does not reach is varied here. */
function withSeed(written: Experiment, seed: number): Experiment {
  const { geometry, cures } = written;
  const curve = withOwnPoints(written.curve, seed);
  const [w1, w2] = geometry.optimum;
  const network = { layers: cures.layers, width: cures.width };
  const isTrained =
    cures.run?.setup === fingerprint({ seed: written.seed, source: written.curve.source, ...network });
  const setup = fingerprint({ seed, source: curve.source, ...network });
  return {
    ...written,
    seed,
    curve,
    boundary: withOwnPoints(written.boundary, seed),
    geometry: { ...geometry, optimum: [moved(w1, `w1 ${seed}`), moved(w2, `w2 ${seed}`)] },
    cures: { ...cures, run: cures.run && isTrained ? { ...cures.run, setup } : null },
  };
}

/** To two decimals, which is what the lab shows. Its sign stays, and so does a zero. */
function moved(weight: number, label: string): number {
  const low = (1 - WEIGHT_SPREAD) * Math.abs(weight);
  const high = Math.min((1 + WEIGHT_SPREAD) * Math.abs(weight), LARGEST_WEIGHT);
  const size = low + ((high - low) * hashText(label)) / 2 ** 32;
  return (Math.sign(weight) * Math.round(100 * size)) / 100 + 0;
}

function withOwnPoints<Lab extends Curve | Boundary>(lab: Lab, seed: number): Lab {
  const { source, edited } = lab;
  if (source.kind !== 'imported' || edited) return lab;
  const points = source.training;
  const [target, hasClasses] = 'label' in points ? [points.label, true] : [points.y, false];
  const kept = subsample(target, hasClasses, seed, Math.ceil(KEPT_SHARE * target.length));
  const training = Object.entries(points).map(([key, values]) => [
    key,
    Array.from(kept, (row) => values[row]),
  ]);
  return { ...lab, source: { ...source, training: Object.fromEntries(training) } };
}
