import { execFileSync } from 'node:child_process';
import { ROOT } from '../../scripts/launcher/programs.ts';

/** Runs one of package.json's scripts, with the npm that started the tests. */
export function npmRun(script: string, ...args: string[]): void {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through "npm run test:e2e".');
  execFileSync(process.execPath, [npm, 'run', '-s', script, '--', ...args], { cwd: ROOT });
}
