import { Advice } from './launcher/advice.ts';
import { run } from './launcher/programs.ts';

/** Runs one of package.json's scripts, with the npm that started this one, and gives its exit code. */
export function runScript(script: string, ...args: string[]): Promise<number> {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Advice('run this through "npm run".');
  return run(process.execPath, [npm, 'run', '-s', script, '--', ...args]);
}

/** Lets each finish, so that one run shows every failure. Gives 0 if all have passed. */
export async function runSideBySide(scripts: string[]): Promise<number> {
  const codes = await Promise.all(scripts.map((script) => runScript(script)));
  const failed = scripts.filter((_, index) => codes[index] !== 0);
  if (failed.length > 0) console.error(`Failed: ${failed.join(', ')}`);
  return failed.length;
}
