import { Advice } from './launcher/advice.ts';
import { run } from './launcher/programs.ts';

/** A script of package.json and its arguments, run by the npm that started this one. */
function runScript(line: string): Promise<number> {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Advice('run this through "npm run".');
  const [script, ...args] = line.split(' ');
  return run(process.execPath, [npm, 'run', '-s', script, '--', ...args]);
}

/** Lets each finish, so that one run shows every failure. Gives the number that failed. */
export async function runSideBySide(lines: string[]): Promise<number> {
  const codes = await Promise.all(lines.map(runScript));
  const failed = lines.filter((_, index) => codes[index] !== 0);
  if (failed.length > 0) console.error(`Failed: ${failed.join(', ')}`);
  return failed.length;
}
