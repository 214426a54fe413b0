import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { Advice } from './advice.ts';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Starts an invisible screen that lasts as long as this process. Xvfb picks a free number, so runs can overlap. */
export async function startVirtualDisplay(): Promise<string> {
  const xvfb = spawn(
    'Xvfb',
    ['-displayfd', '3', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  process.on('exit', () => xvfb.kill());
  const announcement = xvfb.stdio[3] as Socket;
  const [number] = await Promise.race([once(announcement, 'data'), once(announcement, 'end')]);
  if (!number) throw new Advice('Xvfb did not start. Run "Xvfb :99" to see why, or set DISPLAY.');
  announcement.resume().unref();
  xvfb.unref();
  return `:${String(number).trim()}`;
}
