// npm run bench -- [--html] [--throttle 4] [part of a name]
import { parseArgs } from 'node:util';
import { launchHtml } from '../../e2e/support/launch-html.ts';
import { launchApp } from '../../e2e/support/launch.ts';
import { npmRun } from '../../e2e/support/npm.ts';
import { measureFrames, type FrameFigures } from './frames.ts';
import type { Scenario } from './scenario.ts';
import { SCENARIOS, TIMINGS } from './scenarios.ts';

const SIZE = { width: 1366, height: 690 };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { html: { type: 'boolean' }, throttle: { type: 'string', default: '1' } },
});
const isWanted = ({ name }: { name: string }): boolean =>
  name.toLowerCase().includes(positionals.join(' ').toLowerCase());
const percent = (share: number): string => `${Math.floor(100 * share)}%`;

async function measure(scenario: Scenario): Promise<FrameFigures> {
  const running = await (options.html
    ? launchHtml({ size: SIZE })
    : launchApp({ size: SIZE, args: ['--disable-gpu'] }));
  try {
    const { page } = running;
    await scenario.prepare(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: Number(options.throttle) });
    return await measureFrames(page, scenario);
  } finally {
    await running.close();
    for (const error of running.takeErrors()) console.error(error);
  }
}

if (options.html) npmRun('package:html');
if (SCENARIOS.some(isWanted)) {
  console.log(
    '| Gesture | Frames a second | On time for 60 | On time for 30 | Answers a second | Frames to answer |',
  );
  console.log('|---|---|---|---|---|---|');
}
for (const scenario of SCENARIOS.filter(isWanted)) {
  const { framesPerSecond, onTime, resultsPerSecond, latencyFrames } = await measure(scenario);
  const latency = latencyFrames === undefined ? '' : Math.ceil(latencyFrames);
  const cells = [
    Math.round(framesPerSecond),
    percent(onTime.at60),
    percent(onTime.at30),
    Math.round(resultsPerSecond),
    latency,
  ];
  console.log(`| ${scenario.name} | ${cells.join(' | ')} |`);
}
if (!options.html && options.throttle === '1') {
  for (const timing of TIMINGS.filter(isWanted)) console.log(`${timing.name}: ${await timing.measure()}`);
}
