import { launchApp } from '../../e2e/support/launch.ts';
import { openPanel } from '../../e2e/support/actions.ts';
import type { Timing } from './scenario.ts';

const IDLE_MS = 2000;

export const IDLE: Timing = {
  name: 'Idle: frames drawn in two seconds',
  async measure() {
    const { page, close } = await launchApp();
    await openPanel(page, 'Choose λ');
    await page.waitForTimeout(1000);

    const devtools = await page.context().newCDPSession(page);
    let frames = 0;
    devtools.on(
      'Tracing.dataCollected',
      ({ value }) => (frames += value.filter(({ name }) => name === 'DrawFrame').length),
    );
    const count = async (during: () => Promise<unknown>): Promise<number> => {
      frames = 0;
      await devtools.send('Tracing.start', { categories: 'disabled-by-default-devtools.timeline.frame' });
      await during();
      await page.waitForTimeout(IDLE_MS);
      await Promise.all([
        new Promise((done) => devtools.once('Tracing.tracingComplete', done)),
        devtools.send('Tracing.end'),
      ]);
      return frames;
    };
    const idle = await count(async () => {});
    // Shows that the count would have noticed a frame.
    const sweeping = await count(() => page.keyboard.press('p'));
    await close();
    return `${idle} (${sweeping} during a sweep)`;
  },
};
