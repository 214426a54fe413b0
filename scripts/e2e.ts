// Runs Playwright with Electron and a display ready for it.
import { join } from 'node:path';
import { runOrAdvise } from './launcher/advice.ts';
import { prepareElectron } from './launcher/prepare.ts';
import { ROOT, run } from './launcher/programs.ts';

await runOrAdvise(async () => {
  await prepareElectron();
  return run(process.execPath, [
    join(ROOT, 'node_modules/playwright/cli.js'),
    'test',
    ...process.argv.slice(2),
  ]);
});
