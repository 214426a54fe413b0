import { mean } from 'd3-array';
import type { Check, RunRequest, RunView } from '#contract/calls/cures.ts';
import { Refusal } from '../../engine/refusal.ts';
import { objectiveOf } from '../../engine/study/objective.ts';
import { evenSteps } from '../../engine/study/trace.ts';
import type { Task } from '../../engine/task.ts';
import type { Leg } from './course.ts';
import { bestOn, CHECK_EVERY, Replay, type Checkpoint } from './replay.ts';
import { judge } from './verdict.ts';

const GRID = evenSteps(240);
/** The chart squeezes late steps together, so it needs one more check skipped for each this many steps. */
const THINNING_STEPS = 500;

/** Only a cache: with it, each frame of training costs just its new steps. */
let latest: Replay | undefined;

export function* viewRun({ setup, changes, reached, shown }: RunRequest): Task<RunView> {
  const replay = new Replay(setup, changes);
  const { course, trainer } = replay;
  const onScreen = course.at(Infinity);
  if (onScreen.rows.target.length === 0) {
    throw new Refusal('There are no training points to learn from. Click the plot to add one.');
  }
  if (latest) replay.inherit(latest);
  latest = replay;

  const checkpoints = yield* replay.reach(reached);
  const last = checkpoints[checkpoints.length - 1];
  const { stop } = last;
  const sound = stop?.reason === 'diverged' ? checkpoints.slice(0, -1) : checkpoints;
  const isPastStop = stop && shown > sound[sound.length - 1].step;
  replay.goTo(isPastStop ? stop.backTo : shown);

  const { units } = course;
  const { weights, hiddenCount, isWipedOut } = trainer.network;
  const leg = course.at(trainer.step);
  const { batch, gains } = trainer.draw(leg);
  const check = replay.check(onScreen);
  const best = bestOn(onScreen, last);
  return {
    ...check,
    curve: { x: GRID, y: units.heights(trainer.network.predict(units.inputs(GRID))) },
    weights: weights.slice(),
    zeros: weights.filter((weight) => weight === 0).length,
    isWipedOut,
    dropped: Array.from({ length: hiddenCount }, (_, unit) => gains?.[unit] === 0),
    copies: leg.jitter > 0 ? units.points(batch) : { x: [], y: [] },
    extraPoints: onScreen.extraPoints,
    objective: objectiveOf(replay.lossOn(onScreen.rows), weights, onScreen.penalty),
    verdict: judge(check, best, units.squaredError(flatLoss(onScreen))),
    history: thin(sound, best?.step),
    best,
    stop,
  };
}

function flatLoss({ rows: { target } }: Leg): number {
  const level = mean(target) ?? 0;
  return target.every((y) => y === target[0]) ? 0 : (mean(target, (y) => (y - level) ** 2) ?? 0);
}

function thin(checkpoints: Checkpoint[], bestStep: number | undefined): Check[] {
  const isShown = ({ step, stop }: Checkpoint): boolean =>
    step % (CHECK_EVERY * (1 + Math.floor(step / THINNING_STEPS))) === 0 ||
    step === bestStep ||
    stop !== null;
  return checkpoints
    .filter(isShown)
    .map(({ step, trainingError, validationError }) => ({ step, trainingError, validationError }));
}
