// Builds this platform's packages into release/. Targets that are named as arguments must succeed. With none named it
// tries them all, and names those that it had to skip: most need tools that electron-builder downloads.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Arch, build, DIR_TARGET, Platform } from 'electron-builder';
import config from '../electron.config.ts';
import manifest from '../package.json' with { type: 'json' };
import { Advice, runOrAdvise, say } from './launcher/advice.ts';
import { ROOT } from './launcher/programs.ts';
import { findRuntime } from './launcher/runtime.ts';
import { writeAssignments } from './packaging/assignments.ts';

const platform = Platform.current();

/** Gives the app's folder. */
async function runBuilder(target: string, runtime: string): Promise<string> {
  let appFolder = '';
  await build({
    projectDir: ROOT,
    targets: platform.createTarget(target),
    publish: 'never',
    config: {
      ...config(),
      electronDist: runtime,
      electronVersion: readFileSync(join(runtime, 'version'), 'utf8').trim(),
      afterExtract: ({ appOutDir }) => void (appFolder = appOutDir),
    },
  });
  return appFolder;
}

/**
 * One for Apple silicon and one for Intel, from the pinned Electron's own archives. The runtime on this machine suits
 * only one of them, and from an unpacked runtime electron-builder copies Electron.app without the licences beside it.
 */
async function buildDmgs(): Promise<void> {
  const targets = platform.createTarget('dmg', Arch.arm64, Arch.x64);
  await build({ projectDir: ROOT, targets, publish: 'never', config: config() });
}

/** With the system's tar, because electron-builder would download 7-Zip for it. */
function writeTarGz(appFolder: string): void {
  const name = `${manifest.name}-${manifest.version}-linux-${process.arch}`;
  const rename = `--transform=s/^${basename(appFolder)}/${name}/`;
  const ownership = ['--owner=0', '--group=0', '--mode=go=rX'];
  execFileSync('tar', ['-czf', `${name}.tar.gz`, rename, ...ownership, basename(appFolder)], {
    cwd: dirname(appFolder),
    stdio: 'inherit',
  });
}

await runOrAdvise(async () => {
  const known = config()[platform.buildConfigurationKey as 'linux' | 'mac' | 'win']?.target as string[];
  const named = process.argv.slice(2);
  const unknown = named.find((target) => !known.includes(target));
  if (unknown)
    throw new Advice(`"${unknown}" is not a target on this system. Choose from: ${known.join(', ')}.`);

  writeAssignments(join(ROOT, 'release/assignments'));
  const runtime = findRuntime().folder;
  const appFolder = await runBuilder(DIR_TARGET, runtime);
  const made = [basename(appFolder)];
  const skipped: string[] = [];
  for (const target of named.length > 0 ? named : known) {
    try {
      if (target === 'tar.gz') writeTarGz(appFolder);
      else if (target === 'dmg') await buildDmgs();
      else await runBuilder(target, runtime);
      made.push(target);
    } catch (error) {
      if (named.length > 0) throw error;
      skipped.push(`skipped ${target}: ${(error as Error).message.split('\n')[0]}`);
    }
  }
  say(`made in release/: ${made.join(', ')}.`);
  skipped.forEach(say);
  return 0;
});
