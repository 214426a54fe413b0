import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Advice, say } from './advice.ts';
import { findOnPath, IS_ROOT_USER } from './programs.ts';

/** One thing that Linux may lack, under the name that each package manager knows. */
export interface SystemPackage {
  apt: string;
  dnf: string;
  pacman: string;
}

export const XVFB: SystemPackage = { apt: 'xvfb', dnf: 'xorg-x11-server-Xvfb', pacman: 'xorg-server-xvfb' };

// Each library that Electron links and a bare system lacks comes with one of these, and GTK brings most.
const GTK: SystemPackage = { apt: 'libgtk-3-0', dnf: 'gtk3', pacman: 'gtk3' };
const OTHER_LIBRARIES: [RegExp, SystemPackage][] = [
  [/^lib(nss|nspr|smime)/, { apt: 'libnss3', dnf: 'nss', pacman: 'nss' }],
  [/^libasound/, { apt: 'libasound2', dnf: 'alsa-lib', pacman: 'alsa-lib' }],
  [/^lib(gbm|drm)/, { apt: 'libgbm1', dnf: 'mesa-libgbm', pacman: 'mesa' }],
];

const COMMANDS: Record<keyof SystemPackage, (names: string, sudo: string) => string> = {
  // Unlike `install`, `satisfy` copes with the releases that have renamed these libraries with a t64 suffix.
  apt: (names, sudo) =>
    `${sudo}apt-get update && ${sudo}apt-get satisfy -y --no-install-recommends ${names.replace(/libasound2/, '"libasound2t64 | $&"')}`,
  dnf: (names, sudo) => `${sudo}dnf install -y ${names}`,
  pacman: (names, sudo) => `${sudo}pacman -S --needed ${names}`,
};

export interface System {
  manager: keyof SystemPackage;
  isRoot: boolean;
  /** Runs a shell command and tells whether it succeeded. */
  shell(command: string): boolean;
  say(message: string): void;
}

function thisSystem(): System {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return {
    manager: existsSync('/etc/debian_version') ? 'apt' : findOnPath('pacman') ? 'pacman' : 'dnf',
    isRoot: IS_ROOT_USER,
    shell: (command) => spawnSync(command, { shell: true, env, stdio: ['ignore', 2, 2] }).status === 0,
    say,
  };
}

export function packagesMissingFrom(lddOutput: string): SystemPackage[] {
  const libraries = [...lddOutput.matchAll(/(\S+) => not found/g)].map((match) => match[1]);
  const packages = libraries.map(
    (name) => OTHER_LIBRARIES.find(([pattern]) => pattern.test(name))?.[1] ?? GTK,
  );
  return [...new Set(packages)];
}

export function missingLibraries(executable: string): SystemPackage[] {
  return findOnPath('ldd')
    ? packagesMissingFrom(execFileSync('ldd', [executable], { encoding: 'utf8' }))
    : [];
}

/** Names them in one command to paste. Only root on Debian, as in a bare container, has it run for them. */
export function requirePackages(missing: SystemPackage[], system: System = thisSystem()): void {
  if (missing.length === 0) return;
  const names = missing.map((each) => each[system.manager]).join(' ');
  const command = COMMANDS[system.manager](names, system.isRoot ? '' : 'sudo ');
  if (system.isRoot && system.manager === 'apt') {
    system.say(`installing missing system packages with:\n\n  ${command}\n`);
    if (system.shell(command)) return;
  }
  throw new Advice(`some system packages are missing. Install them, then try again:\n\n  ${command}\n`);
}
