// The single-file edition's counterpart of the preload. It runs in the page, ahead of the renderer.
import type { Host } from '#contract/host.ts';
import type { FromWorker } from '#contract/messages.ts';
import { bytesOf } from '#contract/saved/attachment.ts';
import { t } from '#contract/text.ts';
import { supervise, type Spawn } from '../shell/supervisor.ts';
import { copyAndHashBytes } from './copy.ts';
import { download } from './download.ts';
import { printPage } from './print.ts';
import { emptyStore, store } from './store.ts';
import workerSource from './worker.ts?packed';

const workerUrl = workerSource().then((code) =>
  URL.createObjectURL(new Blob([code], { type: 'text/javascript' })),
);

/** Messages wait, in order, until its code is unpacked. */
const spawnWebWorker: Spawn = (onMessage, onDeath) => {
  const started = workerUrl.then((url) => {
    const worker = new Worker(url);
    worker.onmessage = (event) => onMessage(event.data);
    // An uncaught error ends a worker thread, so here too it counts as death.
    worker.onerror = onDeath;
    return worker;
  });
  started.catch(onDeath);
  const withWorker = (act: (worker: Worker) => void): void => void started.then(act, () => undefined);
  return {
    postMessage: (message, moved) => withWorker((worker) => worker.postMessage(message, moved)),
    terminate: () => withWorker((worker) => worker.terminate()),
  };
};

const listeners: ((message: FromWorker) => void)[] = [];
const worker = supervise(spawnWebWorker, (message) => listeners.forEach((listener) => listener(message)));

const host: Host = {
  system: { languages: navigator.languages, region: navigator.language },
  setLocale() {
    // A browser's own menus and dialogs are in its own language.
  },
  sendToWorker: worker.send,
  async bringIn(file) {
    const bytes = await bytesOf(file);
    const taken = await copyAndHashBytes(bytes);
    worker.sendFile(bytes, taken.hash);
    return taken;
  },
  sendFileToWorker: async (contents, hash) => worker.sendFile(await bytesOf(contents), hash),
  onWorkerMessage: (listener) => void listeners.push(listener),
  onCommand() {
    // A browser has no native menu to pick one from.
  },
  guardClosing: ({ isSafe, prepare }) =>
    addEventListener('beforeunload', (event) => {
      if (isSafe()) return;
      // A browser cannot wait, only ask.
      event.preventDefault();
      void prepare();
    }),
  exportFile: download,
  print: printPage,
  // A browser's own print dialog offers it, and does not tell what was chosen.
  savePdf: () => printPage().then(() => undefined),
  saveWork: ({ name }, contents) => download(name, contents),
  store,
  forgetLearner: emptyStore,

  // A page is given files, and cannot go back to one.
  locate: async () => undefined,
  stampOf: async () => undefined,
  read: () => Promise.reject(new Error(t('cause.unpicked'))),
  recentFiles: async () => [],
  addRecentFile: async () => undefined,
  takeRequestedFile: async () => undefined,
  onFileRequested: () => undefined,
};
Object.assign(window, { host });
