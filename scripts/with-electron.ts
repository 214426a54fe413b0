// Runs a script with Electron and a display ready for it.
import { Advice, runOrAdvise } from './launcher/advice.ts';
import { prepareElectron } from './launcher/prepare.ts';
import { run } from './launcher/programs.ts';

await runOrAdvise(async () => {
  const args = process.argv.slice(2);
  if (args.length === 0) throw new Advice('name a script: npm run with-electron -- SCRIPT [ARGUMENTS]');
  await prepareElectron();
  return run(process.execPath, ['--import', 'tsx', ...args]);
});
