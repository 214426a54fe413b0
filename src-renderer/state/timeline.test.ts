import { expect, test } from 'vitest';
import { addStep, redo, startTimeline, undo } from './timeline.ts';

const first = { seed: 1, lab: 'curve', openedTests: [] };

test('undo and redo return to the lab where the change was made, and leave an opened test open', () => {
  const changed = addStep(startTimeline(first), { ...first, seed: 2 });
  const later = { ...changed, present: { seed: 2, lab: 'table', openedTests: ['seen'] } };
  expect(undo(later).present).toEqual({ seed: 1, lab: 'curve', openedTests: ['seen'] });
  expect(redo(undo(later)).present).toEqual({ seed: 2, lab: 'curve', openedTests: ['seen'] });
});

test('a new step drops what was undone, and the ends of the history hold', () => {
  const start = startTimeline(first);
  const branched = addStep(undo(addStep(start, { ...first, seed: 2 })), { ...first, seed: 3 });
  expect(redo(branched).present.seed).toBe(3);
  expect(undo(undo(branched)).present.seed).toBe(1);
});
