import { BOUNDARY_SCENARIOS } from './boundary.ts';
import { CHALLENGE_SCENARIOS } from './challenge.ts';
import { CURES_SCENARIOS, CURES_TIMINGS } from './cures.ts';
import { CURVE_SCENARIOS } from './curve.ts';
import { EDITOR_SCENARIOS, PRINTING_TIMINGS } from './editor.ts';
import { FILE_TIMINGS } from './files.ts';
import { GEOMETRY_SCENARIOS } from './geometry.ts';
import { IDLE } from './idle.ts';
import { LAUNCH } from './launch.ts';
import { ASSIGNMENT_TASK, MARKING_TIMINGS } from './marking.ts';
import { READING_TIMINGS } from './reading.ts';
import type { Scenario, Timing } from './scenario.ts';
import { TABLE_TIMINGS } from './table-timings.ts';
import { TABLE_SCENARIOS } from './table.ts';

export const SCENARIOS: Scenario[] = [
  // In the order of the labs' tabs.
  ...CURVE_SCENARIOS,
  ...BOUNDARY_SCENARIOS,
  ...GEOMETRY_SCENARIOS,
  ...TABLE_SCENARIOS,
  ...CURES_SCENARIOS,
  ...CHALLENGE_SCENARIOS,
  ASSIGNMENT_TASK,
  ...EDITOR_SCENARIOS,
];

export const TIMINGS: Timing[] = [
  // In the order of docs/performance.md.
  IDLE,
  ...FILE_TIMINGS,
  ...READING_TIMINGS,
  ...TABLE_TIMINGS,
  LAUNCH,
  ...CURES_TIMINGS,
  ...MARKING_TIMINGS,
  ...PRINTING_TIMINGS,
];
