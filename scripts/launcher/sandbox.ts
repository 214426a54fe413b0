import { spawnSync, type SpawnOptions } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SET_USER_ID = 0o4000;

/** Chromium's sandbox on Linux is built on user namespaces, which Ubuntu 24.04 and many containers deny. */
export function hasUserNamespaces(user: Pick<SpawnOptions, 'uid' | 'gid'> = {}): boolean {
  return spawnSync('unshare', ['--map-root-user', 'true'], user).status === 0;
}

/** What to do if this Linux system gives the executable no way to build its sandbox. */
export function sandboxAdvice(executable: string): string | undefined {
  const helper = join(dirname(executable), 'chrome-sandbox');
  if (hasUserNamespaces() || statSync(helper).mode & SET_USER_ID) return undefined;
  const quoted = `'${helper.replaceAll("'", `'\\''`)}'`;
  return `this system stops Electron's sandbox from starting. Allow it, then try again:\n\n  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}\n`;
}
