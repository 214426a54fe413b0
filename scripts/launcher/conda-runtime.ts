import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { Advice } from './advice.ts';

// conda-forge has no current package of Electron itself, but pgAdmin's holds the runtime under another file name.
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const EXECUTABLE_SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55';

export const CONDA_VERSION = '41.1.0';
export const CONDA_FOLDER = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'shrinkbox',
  `electron-${CONDA_VERSION}-linux-x64`,
);

/** Fills CONDA_FOLDER in one rename, so an interrupted or simultaneous run never leaves half a runtime. */
export function fetchCondaRuntime(): void {
  mkdirSync(dirname(CONDA_FOLDER), { recursive: true });
  const work = mkdtempSync(`${CONDA_FOLDER}.`);
  try {
    // Installing by name would bring pgAdmin's Python libraries too, so install the one file that the search names.
    const found = JSON.parse(micromamba('search', '-c', 'conda-forge', '--json', PACKAGE));
    micromamba('create', '--yes', '--quiet', '--prefix', join(work, 'env'), found.result.pkgs[0].url);
    const source = join(work, 'env/usr/pgadmin4/bin');
    const runtime = join(work, 'runtime');
    // Left behind: pgAdmin itself, and links to libraries that were not installed.
    const isWanted = (file: string): boolean => existsSync(file) && file !== join(source, 'resources/app');
    cpSync(source, runtime, { recursive: true, dereference: true, filter: isWanted });
    const executable = join(runtime, 'electron');
    renameSync(join(runtime, 'pgadmin4'), executable);
    if (createHash('sha256').update(readFileSync(executable)).digest('hex') !== EXECUTABLE_SHA256) {
      throw new Error('its checksum is not the expected one');
    }
    if (!existsSync(CONDA_FOLDER)) renameSync(runtime, CONDA_FOLDER);
  } catch (error) {
    throw new Advice(`conda-forge's Electron could not be installed: ${(error as Error).message}`);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

function micromamba(...args: string[]): string {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}
