// Loaded into Electron before an app. It reports when READY_SELECTOR has been painted, then the memory in use, and quits.
/* eslint-disable @typescript-eslint/no-require-imports -- Electron's -r takes CommonJS. */
const { app } = require('electron');

const SETTLE_MS = 2000;

const painted = `(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  do await frame(); while (!document.querySelector(${JSON.stringify(process.env.READY_SELECTOR)}));
  await frame();
})()`;

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    await contents.mainFrame.executeJavaScript(painted);
    const paintedAt = Date.now();
    await new Promise((resume) => setTimeout(resume, SETTLE_MS));
    const kilobytes = app.getAppMetrics().reduce((total, { memory }) => total + memory.workingSetSize, 0);
    console.log(JSON.stringify({ paintedAt, kilobytes }));
    app.exit();
  });
});
