import { contextBridge, ipcRenderer } from 'electron';
import type { Host } from '#contract/host.ts';
import type { ToMain } from './shell/channels.ts';
import { ask, listen, upload } from './shell/page-side.ts';

const { port1: worker, port2: mainEnd } = new MessageChannel();
ipcRenderer.postMessage('connectWorker' satisfies keyof ToMain, null, [mainEnd]);

contextBridge.exposeInMainWorld('host', {
  sendToWorker: (message) => worker.postMessage(message),
  onWorkerMessage(listener) {
    worker.addEventListener('message', (event) => listener(event.data));
    worker.start();
  },
  onCommand: (listener) => listen('command', listener),
  exportFile: async (name, contents) => ask('exportFile', name, await upload(contents)),
  print: () => ask('print'),
  savePdf: (name) => ask('savePdf', name),
} satisfies Host);
