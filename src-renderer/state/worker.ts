import { host } from './host.ts';
import { WorkerClient } from './worker-client.ts';

export const worker = new WorkerClient(host);
