import type { ElectronApplication } from 'playwright';
import { expect } from 'playwright/test';

export interface SlowDisk {
  untilStalled(): Promise<void>;
  resume(): Promise<void>;
  fillUp(): Promise<void>;
}

/** Holds up the next piece that the main process writes to any file. */
export async function stallNextWrite(app: ElectronApplication): Promise<SlowDisk> {
  const disk = await app.evaluateHandle(() => {
    const { prototype } = process.getBuiltinModule('fs').WriteStream;
    const { _write } = prototype;
    const disk: { resume?(): void; fillUp?(): void } = {};
    prototype._write = function (...piece) {
      prototype._write = _write;
      disk.resume = () => _write.apply(this, piece);
      disk.fillUp = () => piece[2](Object.assign(new Error('No space'), { code: 'ENOSPC' }));
    };
    return disk;
  });
  return {
    untilStalled: () => expect.poll(() => disk.evaluate(({ resume }) => resume !== undefined)).toBe(true),
    resume: () => disk.evaluate(({ resume }) => resume?.()),
    fillUp: () => disk.evaluate(({ fillUp }) => fillUp?.()),
  };
}
