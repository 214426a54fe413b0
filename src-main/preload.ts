import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { isOfKind, TABLE_FILE } from '#contract/files.ts';
import type { Host } from '#contract/host.ts';
import { SYSTEM_LOCALE, type ToMain } from './shell/channels.ts';
import { ask, collect, download, listen } from './shell/page-side.ts';
import { withIdleUpload, withUpload } from './shell/page-upload.ts';

const { port1: worker, port2: mainEnd } = new MessageChannel();
ipcRenderer.postMessage('connectWorker' satisfies keyof ToMain, null, [mainEnd]);

const [region = '', ...languages] =
  process.argv
    .find((argument) => argument.startsWith(SYSTEM_LOCALE))
    ?.slice(SYSTEM_LOCALE.length)
    .split(',') ?? [];

contextBridge.exposeInMainWorld('host', {
  system: { languages, region },
  setLocale: (locale) => ipcRenderer.send('locale' satisfies keyof ToMain, locale),
  sendToWorker: (message) => worker.postMessage(message),
  async bringIn(file) {
    const path = webUtils.getPathForFile(file);
    const { id, hash } = await (isOfKind(path, TABLE_FILE)
      ? ask('bringIn', path)
      : withUpload(file, (upload) => ask('bringIn', upload)));
    return { hash, copy: collect(() => ask('collectPiece', id)) };
  },
  sendFileToWorker: (contents, hash) =>
    withUpload(contents, (upload) => ask('sendFileToWorker', upload, hash)),
  onWorkerMessage(listener) {
    worker.addEventListener('message', (event) => listener(event.data));
    worker.start();
  },
  onCommand: (listener) => listen('command', listener),
  guardClosing({ prepare }) {
    listen('closeRequested', async () => {
      await ask('holdOpen');
      if (await prepare()) await ask('close');
    });
    void ask('guardClosing');
  },
  exportFile: (name, contents) => withUpload(contents, (upload) => ask('exportFile', name, upload)),
  print: () => ask('print'),
  savePdf: (name) => ask('savePdf', name),
  saveWork: (target, contents) => withUpload(contents, (upload) => ask('saveWork', target, upload)),
  stampOf: (file) => ask('stampOf', file),
  locate: (file) => ask('locate', webUtils.getPathForFile(file)),
  read: download,
  recentFiles: () => ask('recentFiles'),
  addRecentFile: (file) => ask('addRecentFile', file),
  takeRequestedFile: () => ask('takeRequestedFile'),
  onFileRequested: (listener) => listen('fileRequested', listener),
  store: {
    // Only one Shrinkbox runs on a profile.
    claim: async () => undefined,
    keys: () => ask('storeKeys'),
    read: download,
    write: (key, contents) => withIdleUpload(contents, (upload) => ask('storeWrite', key, upload)),
    rename: (key, newKey) => ask('storeRename', key, newKey),
    remove: (key) => ask('storeRemove', key),
  },
  forgetLearner: () => ask('forgetLearner'),
} satisfies Host);
