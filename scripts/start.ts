// Opens the app as built; with --dev, builds it and reloads it at each edit. Other arguments go to Electron.
import { join } from 'node:path';
import { runOrAdvise, say } from './launcher/advice.ts';
import { hasDisplay } from './launcher/display.ts';
import { prepareElectron } from './launcher/prepare.ts';
import { IS_ROOT_USER, ROOT, run, SANDBOX_ARGS } from './launcher/programs.ts';
import { sandboxAdvice } from './launcher/sandbox.ts';

const ELECTRON_VITE = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js');

await runOrAdvise(async () => {
  if (!hasDisplay()) say('there is no display, so the window opens on an invisible one. Ctrl+C stops it.');
  const electron = await prepareElectron();
  const given = process.argv.slice(2);
  const args = [...SANDBOX_ARGS, ...given.filter((arg) => arg !== '--dev')];
  const code = await (given.includes('--dev')
    ? run(process.execPath, [ELECTRON_VITE, 'dev', '--watch', '--', ...args])
    : run(electron, [ROOT, ...args]));
  const advice = code !== 0 && process.platform === 'linux' && !IS_ROOT_USER && sandboxAdvice(electron);
  if (advice) say(advice);
  return code;
});
