import { MessageChannel, receiveMessageOnPort, type Worker, type WorkerOptions } from 'node:worker_threads';
import type { Thread } from '../work/second-thread/second-thread.ts';

/** `create` makes a worker that runs `assistant.ts`. Its reports can be read without a turn of the event loop. */
export function startNodeThread(create: (options: WorkerOptions) => Worker): Thread {
  const { port1: near, port2: far } = new MessageChannel();
  const worker = create({ workerData: far, transferList: [far] }).on('error', console.error);
  return {
    send: (message) => near.postMessage(message),
    receive: () => receiveMessageOnPort(near)?.message,
    stop: () => void worker.terminate(),
  };
}
