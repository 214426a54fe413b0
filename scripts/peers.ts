// scikit-learn and R's glmnet, for the checks and benchmarks that compare Shrinkbox with them.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Advice } from './launcher/advice.ts';
import { findOnPath } from './launcher/programs.ts';

const FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'shrinkbox', 'peers');
const PACKAGES = ['scikit-learn', 'pandas', 'r-glmnet', 'r-jsonlite'];
const VARIABLES = { python: 'SHRINKBOX_PYTHON', Rscript: 'SHRINKBOX_RSCRIPT' };

export type Interpreter = keyof typeof VARIABLES;

function find(interpreter: Interpreter): string {
  const chosen = process.env[VARIABLES[interpreter]];
  if (chosen) return chosen;
  const installed = join(FOLDER, 'bin', interpreter);
  if (existsSync(installed)) return installed;
  if (!findOnPath('micromamba')) {
    throw new Advice(
      `Install micromamba, or set ${Object.values(VARIABLES).join(' and ')} to interpreters that have ${PACKAGES.join(', ')}.`,
    );
  }
  console.error(`Installing ${PACKAGES.join(', ')} from conda-forge into ${FOLDER}`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  execFileSync('micromamba', ['create', '--yes', '--quiet', '--prefix', FOLDER, ...channel, ...PACKAGES], {
    stdio: 'inherit',
  });
  return installed;
}

/** Gives the program's standard output. OpenBLAS is left to pick its own best kernels. */
export function runPeer(interpreter: Interpreter, args: string[], cwd?: string): string {
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  return execFileSync(find(interpreter), args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}
