import { hasDisplay, startVirtualDisplay } from './display.ts';
import { findOnPath } from './programs.ts';
import { findRuntime } from './runtime.ts';
import { missingLibraries, requirePackages, XVFB } from './system-packages.ts';

/** Makes Electron ready to run, and gives its executable. Child processes find that in ELECTRON_EXEC_PATH. */
export async function prepareElectron(): Promise<string> {
  const { executable } = findRuntime();
  if (process.platform === 'linux') {
    const needsXvfb = !hasDisplay() && !findOnPath('Xvfb');
    requirePackages([...missingLibraries(executable), ...(needsXvfb ? [XVFB] : [])]);
  }
  if (!hasDisplay()) process.env.DISPLAY = await startVirtualDisplay();
  // The terminals of editors built on Electron can pass this on, and it turns the runtime into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  process.env.ELECTRON_EXEC_PATH = executable;
  return executable;
}
