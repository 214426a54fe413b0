import { OPENING_CURVE } from '#contract/curve.ts';
import { penaltyOf } from '#contract/dial.ts';
import { finish } from '../engine/task.ts';
import { curveHandlers } from './curve/handlers.ts';

/** Code is slowest the first time that it runs. A worker gets that over with while the page is still loading. */
export function warmUp(): void {
  const { source, edited, degree, standardise, dial } = OPENING_CURVE;
  const subject = { lab: 'curve', seed: 0, source, edited, degree, standardise } as const;
  finish(curveHandlers.curveFit({ subject, penalty: penaltyOf(dial) }));
}
