import { type MessagePort, workerData } from 'node:worker_threads';
import { assist } from './work/second-thread/assistant.ts';

const port: MessagePort = workerData;
port.on(
  'message',
  assist((report) => port.postMessage(report), setImmediate),
);
