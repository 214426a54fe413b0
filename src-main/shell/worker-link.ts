import type { BrowserWindow, MessagePortMain } from 'electron';
import createWorker from '../worker.ts?nodeWorker';
import { onPageMessage } from './gateway.ts';
import { supervise, type Spawn } from './supervisor.ts';

type Attach = (page: MessagePortMain) => void;

const spawnThread: Spawn = (onMessage, onDeath) =>
  createWorker({}).on('message', onMessage).on('error', console.error).on('exit', onDeath);

/** Each load of the page has a port and a worker to itself, so it cannot hear a reply meant for an earlier one. */
export function setUpWorker(window: BrowserWindow): void {
  // The first worker warms up while the page loads.
  let warm: Attach | undefined = startWorker();
  onPageMessage(window, 'connectWorker', (_payload, [page]) => {
    (warm ?? startWorker())(page);
    warm = undefined;
  });
}

function startWorker(): Attach {
  let attached: MessagePortMain | undefined;
  const worker = supervise(spawnThread, (message) => attached?.postMessage(message));
  return (page) => {
    attached = page;
    page.on('message', ({ data }) => worker.postMessage(data));
    page.on('close', worker.terminate);
    page.start();
  };
}
