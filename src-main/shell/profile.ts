import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';

/** Picks the folder for stored work. False if a running Shrinkbox has it, which then comes to the front. */
export function claimProfile(): boolean {
  if (!isWritable(app.getPath('userData'))) {
    // The lock below fails on a read-only profile too, and the app would quit without a word.
    const standIn = join(app.getPath('temp'), `shrinkbox-${userInfo().username}`);
    mkdirSync(standIn, { recursive: true, mode: 0o700 });
    app.setPath('userData', standIn);
  } else if (process.env.LOCALAPPDATA && !app.commandLine.hasSwitch('user-data-dir')) {
    // Windows copies the roaming profile at every sign-in, so Chromium's caches stay out of it.
    app.setPath('sessionData', join(process.env.LOCALAPPDATA, app.name));
  }
  return app.requestSingleInstanceLock();
}

/** Tries it, because permission bits do not tell on Windows. */
function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, 'probe-')));
    return true;
  } catch {
    return false;
  }
}
