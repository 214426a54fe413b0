import { Worker } from 'node:worker_threads';
import { startNodeThread } from '../shell/node-thread.ts';
import type { Thread } from '../work/second-thread/second-thread.ts';

/** For programs that run through tsx, which a new thread has to load for itself. */
export function startThreadFromSource(): Thread {
  const [tsx, entry] = ['tsx/esm/api', '../assistant.ts'].map((name) =>
    JSON.stringify(import.meta.resolve(name)),
  );
  const script = `import(${tsx}).then(({ register }) => (register(), import(${entry})));`;
  return startNodeThread((options) => new Worker(script, { ...options, eval: true, execArgv: [] }));
}
