import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { isOfKind, TABLE_FILE } from '#contract/files.ts';
import type { Host } from '#contract/host.ts';
import { copyAndHash } from '#contract/saved/attachment.ts';
import type { ToMain } from './shell/channels.ts';
import { ask, createPieceReader, download, listen, upload, uploadIdly } from './shell/page-side.ts';

const { port1: worker, port2: mainEnd } = new MessageChannel();
ipcRenderer.postMessage('connectWorker' satisfies keyof ToMain, null, [mainEnd]);

contextBridge.exposeInMainWorld('host', {
  sendToWorker: (message) => worker.postMessage(message),
  async bringIn(file) {
    const path = webUtils.getPathForFile(file);
    const hash = await ask('bringIn', isOfKind(path, TABLE_FILE) ? path : await upload(file));
    return { hash, takeCopy: () => copyAndHash(file, createPieceReader()) };
  },
  sendFileToWorker: async (contents, hash) => ask('sendFileToWorker', await upload(contents), hash),
  onWorkerMessage(listener) {
    worker.addEventListener('message', (event) => listener(event.data));
    worker.start();
  },
  onCommand: (listener) => listen('command', listener),
  guardClosing: ({ prepare }) =>
    listen('closeRequested', async () => {
      await ask('holdOpen');
      if (await prepare()) await ask('close');
    }),
  exportFile: async (name, contents) => ask('exportFile', name, await upload(contents)),
  print: () => ask('print'),
  savePdf: (name) => ask('savePdf', name),
  saveWork: async (target, contents) => ask('saveWork', target, await upload(contents)),
  locate: (file) => ask('locate', webUtils.getPathForFile(file)),
  read: download,
  recentFiles: () => ask('recentFiles'),
  addRecentFile: (file) => ask('addRecentFile', file),
  takeRequestedFile: () => ask('takeRequestedFile'),
  onFileRequested: (listener) => listen('fileRequested', listener),
  shelf: {
    keys: () => ask('shelfKeys'),
    read: download,
    write: async (key, contents) => ask('shelfWrite', key, await uploadIdly(contents)),
    rename: (key, newKey) => ask('shelfRename', key, newKey),
    remove: (key) => ask('shelfRemove', key),
  },
  forgetLearner: () => ask('forgetLearner'),
} satisfies Host);
