// Saves and exports take their bytes from the page as they go, so the page must outlast them.
import { messages } from '#renderer/state/messages.svelte.ts';

const underWay = new Set<Promise<boolean | undefined>>();

/** True once the file is written. If that fails, warns with `failure` and then the cause. */
export async function attemptWrite(failure: string, write: () => Promise<boolean>): Promise<boolean> {
  const attempt = messages.attempt(failure, write);
  underWay.add(attempt);
  const isWritten = await attempt;
  underWay.delete(attempt);
  return isWritten ?? false;
}

/** Waits for those under way. False if one of them fails, which the user must get to see. */
export const finishWrites = async (): Promise<boolean> => !(await Promise.all(underWay)).includes(undefined);
