import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Advice, say } from './advice.ts';
import { CONDA_FOLDER, CONDA_VERSION, fetchCondaRuntime } from './conda-runtime.ts';
import { findOnPath, ROOT } from './programs.ts';

const ELECTRON_PACKAGE = join(ROOT, 'node_modules/electron');
export const OWN_FOLDER = join(ELECTRON_PACKAGE, 'dist');

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

const WAYS_OUT = `Do one of these, then try again:
  - connect to the internet (behind a proxy, set ELECTRON_GET_USE_PROXY=1 and HTTPS_PROXY);
  - unpack an Electron release, version 41 or later, and set ELECTRON_OVERRIDE_DIST_PATH to its folder;
  - on x64 Linux, install micromamba, which can get Electron from conda-forge;
  - or do without Electron: "npm run package:html" makes one file that opens in a browser.`;

export interface Runtime {
  folder: string;
  executable: string;
}

/** All that the choice of a runtime depends on. */
export interface Machine {
  platform: NodeJS.Platform;
  override: string | undefined;
  exists(file: string): boolean;
  /** Electron's own download, into OWN_FOLDER. Gives the reason if it fails. */
  download(): string | undefined;
  /** Fills CONDA_FOLDER. Absent where that cannot be done. */
  fetchConda?: () => void;
  say(message: string): void;
}

const THIS_MACHINE: Machine = {
  platform: process.platform,
  override: process.env.ELECTRON_OVERRIDE_DIST_PATH,
  exists: existsSync,
  download() {
    const { status, stderr } = spawnSync(process.execPath, [join(ELECTRON_PACKAGE, 'install.js')], {
      encoding: 'utf8',
      stdio: ['ignore', process.stderr, 'pipe'],
    });
    return status === 0 ? undefined : (/^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim());
  },
  fetchConda:
    process.platform === 'linux' && process.arch === 'x64' && findOnPath('micromamba')
      ? fetchCondaRuntime
      : undefined,
  say,
};

/** The user's choice; else Electron's own download; else conda-forge's. One that is already here is not fetched. */
export function findRuntime(machine: Machine = THIS_MACHINE): Runtime {
  const at = (folder: string): Runtime => ({
    folder,
    executable: join(folder, EXECUTABLES[machine.platform] ?? 'electron'),
  });

  if (machine.override) {
    const chosen = at(resolve(machine.override));
    if (machine.exists(chosen.executable)) return chosen;
    throw new Advice(
      `ELECTRON_OVERRIDE_DIST_PATH is set, but ${chosen.executable} does not exist. Set it to the folder of an unpacked Electron release, or unset it.`,
    );
  }

  // Electron's installer writes this file last, so a half-unpacked download is not taken for a whole one.
  if (machine.exists(join(ELECTRON_PACKAGE, 'path.txt')) && machine.exists(OWN_FOLDER)) return at(OWN_FOLDER);

  if (!machine.exists(CONDA_FOLDER)) {
    machine.say('downloading Electron, which happens once.');
    const failure = machine.download();
    if (failure === undefined) return at(OWN_FOLDER);
    if (!machine.fetchConda) throw new Advice(`Electron could not be downloaded (${failure}). ${WAYS_OUT}`);
    machine.say(`the download failed (${failure}), so trying conda-forge.`);
    machine.fetchConda();
  }
  machine.say(
    `using Electron ${CONDA_VERSION} from conda-forge. "npx install-electron" gets the pinned version.`,
  );
  return at(CONDA_FOLDER);
}
