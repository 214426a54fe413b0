import { attachments } from '#renderer/files/attachments.ts';
import { host } from './host.ts';
import { WorkerClient } from './worker-client.ts';

export const worker = new WorkerClient(host, (hash) => attachments.get(hash));
