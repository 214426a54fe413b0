import type { CallName } from '#contract/calls.ts';
import type { FileForWorker, ToWorker } from '#contract/messages.ts';
import { forgetAll } from '../engine/remember.ts';
import { setLocale } from '../messages/locale.ts';
import { boundaryHandlers } from './boundary/handlers.ts';
import { challengeHandlers } from './challenge/handlers.ts';
import { compareHandlers } from './compare/handlers.ts';
import { curesHandlers } from './cures/handlers.ts';
import { curveHandlers } from './curve/handlers.ts';
import { geometryHandlers } from './geometry/handlers.ts';
import type { HandlersOf } from './handlers.ts';
import { editorHandlers } from './lessons/editor-handlers.ts';
import { lessonHandlers } from './lessons/handlers.ts';
import { predictHandlers } from './predict/handlers.ts';
import { createScheduler, type Port } from './scheduler.ts';
import { studyHandlers } from './study/handlers.ts';
import { receiveFile, releaseFile } from './table/files.ts';
import { tableHandlers } from './table/handlers.ts';

export const handlers: HandlersOf<CallName> = {
  ...studyHandlers,
  ...curveHandlers,
  ...boundaryHandlers,
  ...geometryHandlers,
  ...tableHandlers,
  ...predictHandlers,
  ...compareHandlers,
  ...curesHandlers,
  ...challengeHandlers,
  ...lessonHandlers,
  ...editorHandlers,
};

/** Answers the renderer's calls, in whichever kind of worker `port` belongs to. */
export function serve(port: Port): (message: ToWorker | FileForWorker) => void {
  const schedule = createScheduler(handlers, port);
  return (message) => {
    if (message.kind === 'file') receiveFile(message);
    else if (message.kind === 'release') releaseFile(message.hash);
    else if (message.kind === 'locale') {
      setLocale(message.locale);
      forgetAll();
    } else schedule(message);
  };
}
