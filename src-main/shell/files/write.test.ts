import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

const NOBODY = 65534;
let folder, path;

/** In a process of its own, as an ordinary user, whose files cannot grow past a few megabytes. A piece is a size, a wait or a failure. */
function writeWithLimits(pieces) {
  const script = `
    import { explain } from ${JSON.stringify(import.meta.dirname + '/problems.ts')};
    import { writeWhole } from ${JSON.stringify(import.meta.dirname + '/write.ts')};
    // A full disk sends no signal.
    process.on('SIGXFSZ', () => {}).off('SIGXFSZ', process.listeners('SIGXFSZ')[0]);
    if (process.getuid() === 0) process.setuid(${NOBODY});
    async function* pieces() {
      for (const piece of ${JSON.stringify(pieces)}) {
        if (piece === 'fail') throw new Error('Cut short');
        if (piece === 'wait') await new Promise((resolve) => setTimeout(resolve, 100));
        else yield Buffer.alloc(piece, 'n');
      }
    }
    const outcome = await writeWhole(process.argv[1], pieces()).then(() => 'written', explain);
    process.on('beforeExit', () => console.log(outcome));`;
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, path];
  return spawnSync('sh', ['-c', 'ulimit -f 4096 && exec "$@"', 'sh', ...node], { encoding: 'utf8' });
}

describe.skipIf(process.platform === 'win32')('writing over a file', () => {
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
    path = join(folder, 'work');
    writeFileSync(path, 'old');
    chmodSync(folder, 0o777);
    chmodSync(path, 0o666);
  });
  afterEach(() => {
    chmodSync(folder, 0o777);
    rmSync(folder, { recursive: true });
  });

  test.each([
    ['succeeds', () => {}, [1, 2], 'written', 'nnn'],
    ['stops when the disk takes only a part', () => {}, [2 ** 23], 'The disk is full', 'old'],
    ['stops when its source fails', () => {}, [3, 'fail'], 'Cut short', 'old'],
    [
      'outlives a source that fails after the disk',
      () => {},
      [2 ** 23, 'wait', 'fail'],
      'The disk is full',
      'old',
    ],
    ['outlives a disk that fails after the source', () => {}, [2 ** 23, 'fail'], 'The disk is full', 'old'],
    ['empties it when there is no piece', () => {}, [], 'written', ''],
    ['stops in a read-only folder', () => chmodSync(folder, 0o555), [3], 'read-only', 'old'],
    ['stops at a read-only file', () => chmodSync(path, 0o444), [3], 'read-only', 'old'],
  ])('%s', (_name, arrange, pieces, outcome, contents) => {
    arrange();
    expect(writeWithLimits(pieces)).toMatchObject({ status: 0, stdout: expect.stringContaining(outcome) });
    expect(readFileSync(path, 'utf8')).toBe(contents);
    expect(readdirSync(folder)).toEqual(['work']);
  });
});
