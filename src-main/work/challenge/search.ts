// The best that a round's choices could have reached.
//
// Models      every degree, penalty and scaling that the level offers, with the elastic net at a few mixes.
// Each        is fitted down a path of λ, from flat until its test error is well past its lowest.
// Narrowing   the models that come near the best have each dip of their path searched more finely.
import { cross, least, min, range } from 'd3-array';
import { HIGHEST_PLANE_DEGREE } from '#contract/boundary.ts';
import type { Outcome } from '#contract/calls/challenge.ts';
import { LEVELS, type LevelId, type Setting } from '#contract/challenge/levels.ts';
import { HIGHEST_DEGREE } from '#contract/curve.ts';
import { roundLambda, type Dial } from '#contract/dial.ts';
import { asPart, type Task } from '../../engine/task.ts';
import type { Referee, Trial } from './referee.ts';

export type Tried = Omit<Outcome, 'score'>;

const MIXES = [0.05, 0.25, 0.6, 0.9];
const STEPS_PER_DECADE = 2;
/** A path ends at this many times its lowest error. */
const HOPELESS = 2;
/** A dip within this factor of the best is narrowed. */
const NEAR = 1.08;
const HALVINGS = 4;

export const highestDegreeOf = (level: LevelId): number =>
  ({ curve: HIGHEST_DEGREE, boundary: HIGHEST_PLANE_DEGREE, table: 1 })[LEVELS[level].truth.lab];

/** The simplest first, so that they win ties. */
function modelsOf(level: LevelId): Setting[] {
  const { free, start } = LEVELS[level];
  const dials: Dial[] = free.includes('penalty')
    ? [
        start.dial,
        { ...start.dial, kind: 'l1' },
        ...MIXES.map((mix): Dial => ({ kind: 'elastic', mix, lambda: 0 })),
      ]
    : [start.dial];
  const degrees = free.includes('degree') ? range(1, highestDegreeOf(level) + 1) : [start.degree];
  const scalings = free.includes('standardise') ? [true, false] : [start.standardise];
  return cross(degrees, scalings).flatMap(([degree, standardise]) =>
    dials.map((dial) => ({ degree, standardise, dial })),
  );
}

export const lowest = <Item extends Tried>(tried: Item[]): Item => least(tried, ({ error }) => error) as Item;

/** Strongest first. */
function* pathOf({ lambdaRange, canBeZero, at }: Trial): Task<Tried[]> {
  const { lambdaMin, lambdaMax } = lambdaRange;
  const steps = Math.round(STEPS_PER_DECADE * Math.log10(lambdaMax / lambdaMin));
  const lambdas = range(steps + 1).map((step) => roundLambda(lambdaMax / 10 ** (step / STEPS_PER_DECADE)));
  const path: Tried[] = [];
  for (const lambda of canBeZero ? [...lambdas, 0] : lambdas) {
    const tried = yield* at(lambda);
    path.push(tried);
    if (tried.error > HOPELESS * lowest(path).error) break;
  }
  return path;
}

/** The lowest point of the path, once each dip below `ceiling` has been searched by halving the step. */
function* narrowed({ at }: Trial, path: Tried[], ceiling: number): Task<Tried> {
  const isDip = ({ error }: Tried, step: number): boolean =>
    error <= ceiling && !(path[step - 1]?.error <= error) && !(path[step + 1]?.error < error);
  const found = [...path];
  for (let centre of path.filter(isDip)) {
    for (let halving = 1; halving <= HALVINGS && centre.setting.dial.lambda > 0; halving++) {
      const { lambda } = centre.setting.dial;
      const factor = 10 ** (1 / STEPS_PER_DECADE / 2 ** halving);
      centre = lowest([
        centre,
        yield* at(roundLambda(lambda * factor)),
        yield* at(roundLambda(lambda / factor)),
      ]);
    }
    found.push(centre);
  }
  return lowest(found);
}

/** The best λ for one model. */
export function* bestLambda(referee: Referee, model: Setting): Task<Tried> {
  const trial = yield* referee.trialOf(model);
  const path = yield* pathOf(trial);
  return yield* narrowed(trial, path, NEAR * lowest(path).error);
}

/** Each model at its best λ. That of a model far from the best is only within a step of its path. */
export function* searchModels(referee: Referee, level: LevelId): Task<Tried[]> {
  const models = modelsOf(level);
  const paths: { trial: Trial; path: Tried[] }[] = [];
  for (const [place, model] of models.entries()) {
    const trial = yield* referee.trialOf(model);
    paths.push({ trial, path: yield* asPart(place, models.length, pathOf(trial)) });
  }
  const ceiling = NEAR * (min(paths, ({ path }) => lowest(path).error) ?? 0);
  const bests: Tried[] = [];
  for (const { trial, path } of paths) bests.push(yield* narrowed(trial, path, ceiling));
  return bests;
}
