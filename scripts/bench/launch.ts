import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3-array';
import { IS_ROOT_USER, ROOT } from '../launcher/programs.ts';
import type { Timing } from './scenario.ts';

const RUNS = 25;
const EMPTY_APP = `const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadURL('data:text/html,<p>Empty'));`;

interface Launch {
  ms: number;
  megabytes: number;
}

function launch(appPath: string, readySelector: string, profile: string): Launch {
  const args = [
    '-r',
    join(import.meta.dirname, 'launch-probe.cjs'),
    appPath,
    `--user-data-dir=${profile}`,
    '--disable-gpu',
  ];
  const startedAt = Date.now();
  const report = execFileSync(
    process.env.ELECTRON_EXEC_PATH as string,
    IS_ROOT_USER ? [...args, '--no-sandbox'] : args,
    {
      env: { ...process.env, READY_SELECTOR: readySelector },
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const { paintedAt, kilobytes } = JSON.parse(report);
  return { ms: paintedAt - startedAt, megabytes: kilobytes / 1024 };
}

export const LAUNCH: Timing = {
  name: 'Launch to the first curve, against an empty window',
  async measure() {
    const scratch = mkdtempSync(join(tmpdir(), 'shrinkbox-'));
    const emptyApp = join(scratch, 'empty.cjs');
    writeFileSync(emptyApp, EMPTY_APP);
    // In turn, so that both meet the same conditions.
    const runs = Array.from({ length: RUNS }, () => ({
      ours: launch(ROOT, '[data-testid=curve]', join(scratch, 'ours')),
      empty: launch(emptyApp, 'p', join(scratch, 'empty')),
    }));
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });

    const compare = (key: keyof Launch, unit: string): string => {
      const [ours = NaN, empty = NaN] = [
        median(runs, (run) => run.ours[key]),
        median(runs, (run) => run.empty[key]),
      ];
      return `${Math.round(ours)} against ${Math.round(empty)} ${unit} (${(ours / empty).toFixed(2)}×)`;
    };
    return `${compare('ms', 'ms')}; ${compare('megabytes', 'MB')}`;
  },
};
