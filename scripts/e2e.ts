// Builds the editions that are asked for, and runs Playwright with Electron ready for it.
import { join } from 'node:path';
import { runOrAdvise, say } from './launcher/advice.ts';
import { prepareElectron } from './launcher/prepare.ts';
import { findOnPath, ROOT, run } from './launcher/programs.ts';
import { runSideBySide } from './side-by-side.ts';

await runOrAdvise(async () => {
  const args = process.argv.slice(2);
  const projects = [...args.join(' ').matchAll(/--project[= ](\S+)/g)].map(([, name]) => name);
  const isOfDesktop = (project: string): boolean => ['desktop', 'soak'].includes(project);
  const needsDesktop = projects.length === 0 || projects.some(isOfDesktop);
  const needsHtml = projects.length === 0 || !projects.every(isOfDesktop);

  await prepareElectron();
  if (needsHtml && !process.env.CHROMIUM_PATH && !findOnPath('chromium'))
    say("no chromium on PATH or in CHROMIUM_PATH, so Electron's own stands in for it.");
  return (
    (await runSideBySide([...(needsDesktop ? ['build'] : []), ...(needsHtml ? ['package:html'] : [])])) ||
    run(process.execPath, [join(ROOT, 'node_modules/playwright/cli.js'), 'test', ...args])
  );
});
