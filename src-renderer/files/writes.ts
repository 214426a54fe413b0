// Saves and exports take their bytes from the page as they go, so the page must outlast them.
import type { CloseGuard } from '#contract/host.ts';
import { t } from '#contract/text.ts';
import { messages } from '#renderer/state/messages.svelte.ts';

const underWay = new Set<Promise<true | undefined>>();
const guards: CloseGuard[] = [];

/** If the write fails, warns with `failure` and then the cause. */
export async function attemptWrite(failure: string, write: () => Promise<void>): Promise<void> {
  const attempt = messages.attempt(failure, () => write().then(() => true as const));
  underWay.add(attempt);
  await attempt;
  underWay.delete(attempt);
}

/** For work that is no part of a learner's, and so not of the autosave. */
export const guardWork = (guard: CloseGuard): void => void guards.push(guard);

export const isOtherWorkSafe = (): boolean => guards.every((guard) => guard.isSafe());

/** Waits for those under way. False if one of them fails, which the user must get to see. */
export const finishWrites = async (): Promise<boolean> =>
  (await Promise.all([...underWay, ...guards.map((guard) => guard.prepare())])).every(Boolean);

/** A page is not told whether its download arrives, nor that the frame around it forbids them. */
export function tellOfDownload(name: string): void {
  messages.tell(t(top === self ? 'files.downloading' : 'files.downloadingInFrame', { name }));
}
