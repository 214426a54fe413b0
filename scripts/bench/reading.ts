// The same CSV files read through each of the three interfaces, and by pandas.
import { spawnSync } from 'node:child_process';
import { launchHtml } from '../../e2e/support/launch-html.ts';
import { launchApp, type Running } from '../../e2e/support/launch.ts';
import { npmRun } from '../../e2e/support/npm.ts';
import { ROOT } from '../launcher/programs.ts';
import { runPeer } from '../peers.ts';
import type { Timing } from './scenario.ts';
import { fileOf, settle, TALL, timeReading, type Shape } from './table-files.ts';

const RUNS = 3;
const PANDAS = `
import sys, time, pandas
start = time.perf_counter()
pandas.read_csv(sys.argv[1])
print(1000 * (time.perf_counter() - start))`;

const SHAPES: Record<string, Shape> = {
  '100,000 × 100': TALL,
  '100,000 × 100 with gaps': { ...TALL, hasGaps: true },
  '10,000 × 100': { ...TALL, rows: 10_000 },
  '100,000 × 30, half of it quoted words': { ...TALL, features: 30, hasWords: true },
  '5,000 × 2,000': { rows: 5000, features: 2000 },
};

async function inPage(launch: () => Promise<Running>, shape: Shape): Promise<number> {
  const { page, close } = await launch();
  await settle(page);
  const { ms } = await timeReading(page, shape);
  await close();
  return ms;
}

function inFit(shape: Shape): number {
  const command = ['--import', 'tsx', 'src-main/cli.ts', fileOf(shape), '--target', 'y'];
  const quickFit = ['--l1-ratio', '1', '--lambda', '100', '--time'];
  const { stderr } = spawnSync(process.execPath, [...command, ...quickFit], { cwd: ROOT, encoding: 'utf8' });
  return Number(/read (\d+) ms/.exec(stderr)?.[1]);
}

/** Each run is the first read in a new process, as a user's is. */
async function best(measure: () => number | Promise<number>): Promise<number> {
  let least = Infinity;
  for (let run = 0; run < RUNS; run++) least = Math.min(least, await measure());
  return least;
}

export const READING_TIMINGS: Timing[] = Object.entries(SHAPES).map(([name, shape]) => ({
  name: `Reading against pandas, ${name}`,
  async measure() {
    npmRun('package:html');
    const pandas = await best(() => Number(runPeer('python', ['-c', PANDAS, fileOf(shape)])));
    const ours = {
      window: await best(() => inPage(() => launchApp({ args: ['--disable-gpu'] }), shape)),
      'single file': await best(() => inPage(launchHtml, shape)),
      fit: await best(() => inFit(shape)),
    };
    const ratios = Object.entries(ours).map(
      ([way, ms]) => `${way} ${Math.round(ms)} ms (${(ms / pandas).toFixed(1)}×)`,
    );
    return [`pandas ${Math.round(pandas)} ms`, ...ratios].join('; ');
  },
}));
