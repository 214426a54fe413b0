import { contextBridge, ipcRenderer } from 'electron';
import type { Host } from '#contract/host.ts';
import type { ToMain, ToPage } from './shell/channels.ts';

const { port1: worker, port2: mainEnd } = new MessageChannel();
ipcRenderer.postMessage('connectWorker' satisfies keyof ToMain, null, [mainEnd]);

function listen<C extends keyof ToPage>(channel: C, listener: (payload: ToPage[C]) => void): void {
  ipcRenderer.on(channel, (_event, payload) => listener(payload));
}

contextBridge.exposeInMainWorld('host', {
  sendToWorker: (message) => worker.postMessage(message),
  onWorkerMessage(listener) {
    worker.addEventListener('message', (event) => listener(event.data));
    worker.start();
  },
  onCommand: (listener) => listen('command', listener),
} satisfies Host);
