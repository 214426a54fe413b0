// Electron loads this ahead of the app in tests, so that the app itself needs no back door.
const { appendFileSync } = process.getBuiltinModule('node:fs');

const record = (text) => appendFileSync(process.env.SHRINKBOX_ERROR_LOG, text);

// The main process's console.error and warnings, and those of its worker threads, all pass through here.
const write = process.stderr.write.bind(process.stderr);
process.stderr.write = (chunk, ...rest) => {
  record(chunk);
  return write(chunk, ...rest);
};
// This also keeps Electron from showing a dialog that would hang the test.
process.on('uncaughtException', (error) => record(`${error.stack}\n`));

globalThis.liveWorkers = new Set();
process.on('worker', (worker) => {
  globalThis.liveWorkers.add(worker);
  worker.on('exit', () => globalThis.liveWorkers.delete(worker));
});
