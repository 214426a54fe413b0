import type { Experiment } from '#contract/experiment.ts';
import type { Reading } from '#contract/lessons/lesson.ts';
import type { MEASURES } from '#contract/lessons/measures.ts';
import type { Task } from '../../engine/task.ts';
import { curesGauges } from './cures-gauges.ts';
import { curveGauges } from './curve-gauges.ts';
import { fitGauges } from './fit-gauges.ts';
import type { GaugesOf } from './gauge.ts';
import { studyGauges } from './study-gauges.ts';
import { tableGauges } from './table-gauges.ts';

const GAUGES: GaugesOf<typeof MEASURES> = {
  ...fitGauges,
  ...studyGauges,
  ...curveGauges,
  ...tableGauges,
  ...curesGauges,
};

export function measure(reading: Reading, atHand: Experiment): Task<number> {
  return GAUGES[reading.measure](reading.at ?? atHand, reading);
}
