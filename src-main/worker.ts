import { availableParallelism } from 'node:os';
import { parentPort } from 'node:worker_threads';
import createAssistant from './assistant.ts?nodeWorker';
import { startNodeThread } from './shell/node-thread.ts';
import { secondThread } from './work/second-thread/second-thread.ts';
import { serve } from './work/serve.ts';

const port = parentPort;
if (!port) throw new Error('This file runs only as a worker thread.');

secondThread.allow(() => startNodeThread(createAssistant), availableParallelism());
port.on('message', serve({ send: (message) => port.postMessage(message), defer: setImmediate }));
