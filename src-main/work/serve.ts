import type { ToWorker } from '#contract/messages.ts';
import { createScheduler, type Port } from './scheduler.ts';

/** Answers the renderer's calls, in whichever kind of worker `port` belongs to. */
export function serve(port: Port): (message: ToWorker) => void {
  return createScheduler({}, port);
}
