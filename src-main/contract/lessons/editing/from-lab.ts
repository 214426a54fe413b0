// Turns the lab on screen into the parts of a step.
import type { ControlName } from '../../controls.ts';
import type { Experiment, LabName } from '../../experiment.ts';
import { changesBetween, isGroup, withChanges, type Changes } from '../changes.ts';
import type { Step } from '../lesson.ts';
import { whyOutOfReach } from '../reach.ts';
import type { Solution } from '../schema.ts';

const STUDY_CONTROLS: ControlName[] = ['panels', 'method', 'test', 'axis', 'export'];
const POINT_CONTROLS: ControlName[] = ['degree', 'data', 'new-sample', 'show', 'move-points', 'edit-points'];
const DIAL_CONTROLS: ControlName[] = ['lambda', 'penalty', 'objective', 'diagnosis'];

export const CONTROLS_OF_LAB: Record<LabName, ControlName[]> = {
  curve: [...DIAL_CONTROLS, ...POINT_CONTROLS, 'view', ...STUDY_CONTROLS],
  boundary: [...DIAL_CONTROLS, ...POINT_CONTROLS, 'model', 'pin', ...STUDY_CONTROLS],
  geometry: [...DIAL_CONTROLS, 'budget', 'correlation', 'optimum', 'view', 'show', 'panels'],
  table: [
    ...DIAL_CONTROLS,
    'scenario',
    'data',
    'new-sample',
    'model',
    'view',
    'show',
    'pin',
    'size',
    ...STUDY_CONTROLS,
  ],
  cures: [
    ...DIAL_CONTROLS,
    'train',
    'cures',
    'network',
    'compare',
    'data',
    'new-sample',
    'move-points',
    'edit-points',
    'panels',
  ],
};

/** All that the lab on screen depends on. Other cures has the points of the Curve lab. */
export function labOf({ seed, lab, curve, ...labs }: Experiment): Partial<Experiment> {
  if (lab === 'curve') return { seed, lab, curve };
  return { seed, lab, [lab]: labs[lab], ...(lab === 'cures' && { curve }) };
}

/** What was changed in the step's lab, apart from the open panel. In an assignment the seed is the learner's own. */
export function changesFrom(start: Experiment, now: Experiment, isSeedFixed: boolean): Changes {
  const { lab, seed } = start;
  const same = { ...(isSeedFixed && { seed }), [lab]: { panel: start[lab].panel } };
  return changesBetween(labOf(start), withChanges(labOf(now), same) as Changes);
}

/** Training and the test are written as things to do, since their results depend on the learner's data. */
export function solutionFrom(start: Experiment, now: Experiment, isSeedFixed: boolean): Solution {
  const { run, compared } = start.cures;
  const set = changesFrom(start, { ...now, cures: { ...now.cures, run, compared } }, isSeedFixed);
  const test = now.openedTests.at(start.openedTests.length);
  const steps = now.cures.run?.reached ?? 0;
  const isCures = start.lab === 'cures';
  return {
    set: Object.keys(set).length > 0 ? set : undefined,
    openTest: test && (test.isTunedSince ? 'and tune' : 'honestly'),
    train: isCures && steps > (run?.reached ?? 0) ? steps : undefined,
    compare: (isCures && now.cures.compared !== compared) || undefined,
  };
}

/** Those that a learner needs for a solution, and that the step does not show. */
export function missingControls(
  { start, controls }: Pick<Step, 'start' | 'controls'>,
  solution: Solution,
): ControlName[] {
  const { set = {}, useWinner, openTest, train, compare } = solution;
  // Any value will do for a setting that only the worker can work out.
  const solved = withChanges(withChanges(start, set), {
    ...(useWinner && { [start.lab]: { dial: { lambda: -1 } } }),
    ...(openTest && { openedTests: [{}] }),
    ...((train ?? compare) && { cures: { ...(train && { run: {} }), ...(compare && { compared: '' }) } }),
  }) as Experiment;
  const missing: ControlName[] = [];
  for (;;) {
    const obstacle = whyOutOfReach({ start, controls: [...controls, ...missing] } as Step, solved);
    if (!obstacle) return missing;
    missing.push((obstacle.values?.control as ControlName | undefined) ?? 'panels');
  }
}

/** Each single setting in some changes, by the keys that lead to it. */
export const settingsIn = (changes: unknown, keys: string[] = []): [string[], unknown][] =>
  isGroup(changes)
    ? Object.entries(changes).flatMap(([key, value]) => settingsIn(value, [...keys, key]))
    : [[keys, changes]];
