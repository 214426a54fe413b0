import type { Experiment } from '#contract/experiment.ts';

const MOST_STEPS = 200;

/** An experiment with its undo history. Steps share whatever they did not change. */
export interface Timeline {
  past: readonly Experiment[];
  present: Experiment;
  future: readonly Experiment[];
}

export function startTimeline(present: Experiment): Timeline {
  return { past: [], present, future: [] };
}

export function addStep({ past, present }: Timeline, next: Experiment): Timeline {
  return { past: [...past, present].slice(-MOST_STEPS), present: next, future: [] };
}

export function undo(timeline: Timeline): Timeline {
  const { past, present, future } = timeline;
  const previous = past.at(-1);
  if (!previous) return timeline;
  // Redo should show the lab in which the change was made, as undo does.
  const undone = { ...present, lab: previous.lab };
  return { past: past.slice(0, -1), present: revisit(previous, present), future: [undone, ...future] };
}

export function redo(timeline: Timeline): Timeline {
  const { past, present, future } = timeline;
  if (future.length === 0) return timeline;
  const redone = { ...present, lab: future[0].lab };
  return { past: [...past, redone], present: revisit(future[0], present), future: future.slice(1) };
}

/** Nobody can unsee a test score, so undo does not lock the test again. */
function revisit(step: Experiment, { openedTests }: Experiment): Experiment {
  return { ...step, openedTests };
}
